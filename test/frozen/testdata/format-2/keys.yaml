# Written by `go test ./test/frozen -freeze NAME`. Once this format has been released, never write
# or edit it again: users' databases hold it, and every later release must finish what is in it.
file-foreach/long: 27asfbkhnkmb9aj6kdaulh1ljo
file-line/bulk-repair: k8hq13vbcqtgmmd6vtjc39p9gg
file-line/dead-engine: 6qjptkn1ft5asvvj5suoq553nc
file-line/large: 0npr2tuklgiknnl9ock838i8v4
file-line/parked: akmc9mkldutg8eeo1prkrpqhf4
file-line/repair-in-mail: tm5srk7s0vpgd9fdlo9g8nlspk
file-line/retrying: 9tk3c1u585f879sbj8knkhntbo
file-parallel/one-branch-done: hotspsf41panukqk00t5uf61vs
file-saga/half-undone: 0lm1um6d4ih256m97k4rptlbq0 l3no19hq1hjned75b2krsgket8
go-foreach/long: ojo0p23qcm2fmat9kkbfho3qc8
go-line/bulk-repair: sdernmcuh9up9eun7hjmknn6r0
go-line/dead-engine: 0rnrauuicr18mccnbicqknpf5o
go-line/large: qiid5ilgdj6lpoca5tekeebmts
go-line/parked: unfspc5qffgta8b09cdd3s11gg
go-line/repair-in-mail: hjsqmbbvrst94f494h96l5rn5s
go-line/retrying: g4imua2hnl5jfhsr7oo7f5c2t0
go-parallel/one-branch-done: 45e1ndag4pifqavabs6208geco
go-saga/half-undone: utr4c7nrdbhpange5d0l8tpcnk ii9ll88cptgncfuvanpbqmmj9k
