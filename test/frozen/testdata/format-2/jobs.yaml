# Written by `go test ./test/frozen -freeze NAME`. Once this format has been released, never write
# or edit it again: users' databases hold it, and every later release must finish what is in it.
file-job: 06he3gfd5tuahf7dsh7lk47bs8-2-6ea117eb79a7da09-72656d6f7465
go-job: 06he3gfd5lve70a55evj76nl5g-2-1ba09f3062bb2b9f-72656d6f7465
