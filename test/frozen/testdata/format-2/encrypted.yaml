# Written by `go test ./test/frozen -freeze NAME`. Once this format has been released, never write
# or edit it again: users' databases hold it, and every later release must finish what is in it.
pawl_answer:
- {task_id: '06he3gfcshrif7kjkmkpff3e18', user_name: 'bob', tenant: 'default', answered_at: 1736121600000000}
- {task_id: '06he3gfcshs07ah8c5o5tr7q44', user_name: 'ann', tenant: 'default', answered_at: 1736121600000000}
- {task_id: '06he3gfcshs07ah8c5o5tr7q44', user_name: 'bob', tenant: 'default', answered_at: 1736121600000000}
- {task_id: '06he3gfcshshn8ul18vhmkc9p4', user_name: 'bob', tenant: 'default', answered_at: 1736121600000000}
- {task_id: '06he3gfcshsoj52hhsk5blqbm4', user_name: 'ann', tenant: 'default', answered_at: 1736121600000000}
- {task_id: '06he3gfcshsoj52hhsk5blqbm4', user_name: 'bob', tenant: 'default', answered_at: 1736121600000000}
pawl_arrival:
- {id: '06he3gfcppv832sumb5j2bft94', seq: 1}
- {id: '06he3gfcq1s6n2h24o1jf9a3fs', seq: 2}
- {id: '06he3gfcq5vbv6k1esr8ktcmqk', seq: 3}
- {id: '06he3gfh8drtpdtr2fumsaq834', seq: 4}
pawl_audit: []
pawl_callback: []
pawl_checkpoint: []
pawl_count:
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: '', counts: '{"started":53,"succeeded":5,"failed":2,"parked":4,"lives":{"count":7,"sum":0,"max":0,"bins":[[0,7]]},"nodes":{"":{"attempts":{"count":128,"sum":1576,"max":208,"bins":[[2,14],[3,12],[4,25],[5,9],[6,6],[7,2],[8,4],[9,1],[10,3],[11,5],[12,4],[13,18],[14,5],[15,1],[16,4],[17,3],[18,1],[19,3],[20,1],[22,1],[24,2],[26,2],[28,1],[37,1]]},"failures":14,"parked":4}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'doomed', counts: '{"started":2,"failed":2,"lives":{"count":2,"sum":0,"max":0,"bins":[[0,2]]}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'file-background', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'file-event', counts: '{"started":3}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'file-foreach', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":38,"sum":609,"max":46,"bins":[[11,5],[12,3],[13,16],[14,4],[15,1],[16,4],[17,2],[18,1],[22,1],[24,1]]},"failures":1}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'file-grow', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}},"third":{"attempts":{"count":1,"sum":14,"max":14,"bins":[[13,1]]}}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'file-held', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":28,"max":28,"bins":[[19,1]]}}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'file-indexed', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'file-line', counts: '{"started":6,"succeeded":1,"parked":2,"lives":{"count":1,"sum":0,"max":0,"bins":[[0,1]]},"nodes":{"first":{"attempts":{"count":5,"sum":72,"max":62,"bins":[[2,3],[4,1],[26,1]]}},"second":{"attempts":{"count":5,"sum":37,"max":22,"bins":[[3,2],[4,1],[5,1],[17,1]]},"failures":4,"parked":2}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'file-parallel', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}},"third":{"attempts":{"count":1,"sum":9,"max":9,"bins":[[9,1]]},"failures":1}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'file-parent', counts: '{"started":1}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'file-poll', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":4,"max":4,"bins":[[4,1]]}}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'file-saga', counts: '{"started":1,"nodes":{"credit":{"attempts":{"count":1,"sum":29,"max":29,"bins":[[20,1]]},"failures":1},"debit":{"attempts":{"count":1,"sum":10,"max":10,"bins":[[10,1]]}},"release":{"attempts":{"count":1,"sum":27,"max":27,"bins":[[19,1]]}},"reserve":{"attempts":{"count":1,"sum":6,"max":6,"bins":[[6,1]]}}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'file-sleep', counts: '{"started":3,"nodes":{"first":{"attempts":{"count":3,"sum":11,"max":6,"bins":[[2,1],[3,1],[6,1]]}}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'file-task', counts: '{"started":2}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'file-turn', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":46,"max":46,"bins":[[24,1]]}}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'go-background', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'go-event', counts: '{"started":3}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'go-foreach', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":38,"sum":397,"max":208,"bins":[[2,1],[3,4],[4,21],[5,3],[7,2],[8,3],[10,1],[12,1],[14,1],[37,1]]},"failures":1}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'go-grow', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}},"third":{"attempts":{"count":1,"sum":6,"max":6,"bins":[[6,1]]}}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'go-held', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":59,"max":59,"bins":[[26,1]]}}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'go-indexed', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'go-line', counts: '{"started":6,"succeeded":1,"parked":2,"lives":{"count":1,"sum":0,"max":0,"bins":[[0,1]]},"nodes":{"first":{"attempts":{"count":5,"sum":109,"max":75,"bins":[[2,1],[3,2],[19,1],[28,1]]}},"second":{"attempts":{"count":5,"sum":21,"max":6,"bins":[[2,1],[3,1],[4,1],[6,2]]},"failures":4,"parked":2}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'go-parallel', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}},"third":{"attempts":{"count":1,"sum":8,"max":8,"bins":[[8,1]]},"failures":1}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'go-parent', counts: '{"started":1}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'go-poll', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":3,"max":3,"bins":[[3,1]]}}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'go-saga', counts: '{"started":1,"nodes":{"credit":{"attempts":{"count":1,"sum":10,"max":10,"bins":[[10,1]]},"failures":1},"debit":{"attempts":{"count":1,"sum":3,"max":3,"bins":[[3,1]]}},"release":{"attempts":{"count":1,"sum":6,"max":6,"bins":[[6,1]]}},"reserve":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'go-sleep', counts: '{"started":3,"nodes":{"first":{"attempts":{"count":3,"sum":6,"max":2,"bins":[[2,3]]}}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'go-task', counts: '{"started":2}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'go-turn', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":13,"max":13,"bins":[[13,1]]}}}}'}
- {tenant: 'default', width: 60000000, starts_at: 1736121600000000, flow: 'tell', counts: '{"started":3,"succeeded":3,"lives":{"count":3,"sum":0,"max":0,"bins":[[0,3]]}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: '', counts: '{"started":53,"succeeded":5,"failed":2,"parked":4,"lives":{"count":7,"sum":0,"max":0,"bins":[[0,7]]},"nodes":{"":{"attempts":{"count":128,"sum":1576,"max":208,"bins":[[2,14],[3,12],[4,25],[5,9],[6,6],[7,2],[8,4],[9,1],[10,3],[11,5],[12,4],[13,18],[14,5],[15,1],[16,4],[17,3],[18,1],[19,3],[20,1],[22,1],[24,2],[26,2],[28,1],[37,1]]},"failures":14,"parked":4}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'doomed', counts: '{"started":2,"failed":2,"lives":{"count":2,"sum":0,"max":0,"bins":[[0,2]]}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'file-background', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'file-event', counts: '{"started":3}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'file-foreach', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":38,"sum":609,"max":46,"bins":[[11,5],[12,3],[13,16],[14,4],[15,1],[16,4],[17,2],[18,1],[22,1],[24,1]]},"failures":1}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'file-grow', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}},"third":{"attempts":{"count":1,"sum":14,"max":14,"bins":[[13,1]]}}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'file-held', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":28,"max":28,"bins":[[19,1]]}}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'file-indexed', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'file-line', counts: '{"started":6,"succeeded":1,"parked":2,"lives":{"count":1,"sum":0,"max":0,"bins":[[0,1]]},"nodes":{"first":{"attempts":{"count":5,"sum":72,"max":62,"bins":[[2,3],[4,1],[26,1]]}},"second":{"attempts":{"count":5,"sum":37,"max":22,"bins":[[3,2],[4,1],[5,1],[17,1]]},"failures":4,"parked":2}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'file-parallel', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}},"third":{"attempts":{"count":1,"sum":9,"max":9,"bins":[[9,1]]},"failures":1}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'file-parent', counts: '{"started":1}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'file-poll', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":4,"max":4,"bins":[[4,1]]}}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'file-saga', counts: '{"started":1,"nodes":{"credit":{"attempts":{"count":1,"sum":29,"max":29,"bins":[[20,1]]},"failures":1},"debit":{"attempts":{"count":1,"sum":10,"max":10,"bins":[[10,1]]}},"release":{"attempts":{"count":1,"sum":27,"max":27,"bins":[[19,1]]}},"reserve":{"attempts":{"count":1,"sum":6,"max":6,"bins":[[6,1]]}}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'file-sleep', counts: '{"started":3,"nodes":{"first":{"attempts":{"count":3,"sum":11,"max":6,"bins":[[2,1],[3,1],[6,1]]}}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'file-task', counts: '{"started":2}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'file-turn', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":46,"max":46,"bins":[[24,1]]}}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'go-background', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'go-event', counts: '{"started":3}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'go-foreach', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":38,"sum":397,"max":208,"bins":[[2,1],[3,4],[4,21],[5,3],[7,2],[8,3],[10,1],[12,1],[14,1],[37,1]]},"failures":1}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'go-grow', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}},"third":{"attempts":{"count":1,"sum":6,"max":6,"bins":[[6,1]]}}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'go-held', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":59,"max":59,"bins":[[26,1]]}}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'go-indexed', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'go-line', counts: '{"started":6,"succeeded":1,"parked":2,"lives":{"count":1,"sum":0,"max":0,"bins":[[0,1]]},"nodes":{"first":{"attempts":{"count":5,"sum":109,"max":75,"bins":[[2,1],[3,2],[19,1],[28,1]]}},"second":{"attempts":{"count":5,"sum":21,"max":6,"bins":[[2,1],[3,1],[4,1],[6,2]]},"failures":4,"parked":2}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'go-parallel', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}},"third":{"attempts":{"count":1,"sum":8,"max":8,"bins":[[8,1]]},"failures":1}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'go-parent', counts: '{"started":1}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'go-poll', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":3,"max":3,"bins":[[3,1]]}}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'go-saga', counts: '{"started":1,"nodes":{"credit":{"attempts":{"count":1,"sum":10,"max":10,"bins":[[10,1]]},"failures":1},"debit":{"attempts":{"count":1,"sum":3,"max":3,"bins":[[3,1]]}},"release":{"attempts":{"count":1,"sum":6,"max":6,"bins":[[6,1]]}},"reserve":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'go-sleep', counts: '{"started":3,"nodes":{"first":{"attempts":{"count":3,"sum":6,"max":2,"bins":[[2,3]]}}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'go-task', counts: '{"started":2}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'go-turn', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":13,"max":13,"bins":[[13,1]]}}}}'}
- {tenant: 'default', width: 600000000, starts_at: 1736121600000000, flow: 'tell', counts: '{"started":3,"succeeded":3,"lives":{"count":3,"sum":0,"max":0,"bins":[[0,3]]}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: '', counts: '{"started":53,"succeeded":5,"failed":2,"parked":4,"lives":{"count":7,"sum":0,"max":0,"bins":[[0,7]]},"nodes":{"":{"attempts":{"count":128,"sum":1576,"max":208,"bins":[[2,14],[3,12],[4,25],[5,9],[6,6],[7,2],[8,4],[9,1],[10,3],[11,5],[12,4],[13,18],[14,5],[15,1],[16,4],[17,3],[18,1],[19,3],[20,1],[22,1],[24,2],[26,2],[28,1],[37,1]]},"failures":14,"parked":4}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'doomed', counts: '{"started":2,"failed":2,"lives":{"count":2,"sum":0,"max":0,"bins":[[0,2]]}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'file-background', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'file-event', counts: '{"started":3}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'file-foreach', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":38,"sum":609,"max":46,"bins":[[11,5],[12,3],[13,16],[14,4],[15,1],[16,4],[17,2],[18,1],[22,1],[24,1]]},"failures":1}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'file-grow', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}},"third":{"attempts":{"count":1,"sum":14,"max":14,"bins":[[13,1]]}}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'file-held', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":28,"max":28,"bins":[[19,1]]}}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'file-indexed', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'file-line', counts: '{"started":6,"succeeded":1,"parked":2,"lives":{"count":1,"sum":0,"max":0,"bins":[[0,1]]},"nodes":{"first":{"attempts":{"count":5,"sum":72,"max":62,"bins":[[2,3],[4,1],[26,1]]}},"second":{"attempts":{"count":5,"sum":37,"max":22,"bins":[[3,2],[4,1],[5,1],[17,1]]},"failures":4,"parked":2}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'file-parallel', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}},"third":{"attempts":{"count":1,"sum":9,"max":9,"bins":[[9,1]]},"failures":1}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'file-parent', counts: '{"started":1}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'file-poll', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":4,"max":4,"bins":[[4,1]]}}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'file-saga', counts: '{"started":1,"nodes":{"credit":{"attempts":{"count":1,"sum":29,"max":29,"bins":[[20,1]]},"failures":1},"debit":{"attempts":{"count":1,"sum":10,"max":10,"bins":[[10,1]]}},"release":{"attempts":{"count":1,"sum":27,"max":27,"bins":[[19,1]]}},"reserve":{"attempts":{"count":1,"sum":6,"max":6,"bins":[[6,1]]}}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'file-sleep', counts: '{"started":3,"nodes":{"first":{"attempts":{"count":3,"sum":11,"max":6,"bins":[[2,1],[3,1],[6,1]]}}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'file-task', counts: '{"started":2}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'file-turn', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":46,"max":46,"bins":[[24,1]]}}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'go-background', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'go-event', counts: '{"started":3}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'go-foreach', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":38,"sum":397,"max":208,"bins":[[2,1],[3,4],[4,21],[5,3],[7,2],[8,3],[10,1],[12,1],[14,1],[37,1]]},"failures":1}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'go-grow', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}},"third":{"attempts":{"count":1,"sum":6,"max":6,"bins":[[6,1]]}}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'go-held', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":59,"max":59,"bins":[[26,1]]}}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'go-indexed', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'go-line', counts: '{"started":6,"succeeded":1,"parked":2,"lives":{"count":1,"sum":0,"max":0,"bins":[[0,1]]},"nodes":{"first":{"attempts":{"count":5,"sum":109,"max":75,"bins":[[2,1],[3,2],[19,1],[28,1]]}},"second":{"attempts":{"count":5,"sum":21,"max":6,"bins":[[2,1],[3,1],[4,1],[6,2]]},"failures":4,"parked":2}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'go-parallel', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}},"third":{"attempts":{"count":1,"sum":8,"max":8,"bins":[[8,1]]},"failures":1}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'go-parent', counts: '{"started":1}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'go-poll', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":3,"max":3,"bins":[[3,1]]}}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'go-saga', counts: '{"started":1,"nodes":{"credit":{"attempts":{"count":1,"sum":10,"max":10,"bins":[[10,1]]},"failures":1},"debit":{"attempts":{"count":1,"sum":3,"max":3,"bins":[[3,1]]}},"release":{"attempts":{"count":1,"sum":6,"max":6,"bins":[[6,1]]}},"reserve":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'go-sleep', counts: '{"started":3,"nodes":{"first":{"attempts":{"count":3,"sum":6,"max":2,"bins":[[2,3]]}}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'go-task', counts: '{"started":2}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'go-turn', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":13,"max":13,"bins":[[13,1]]}}}}'}
- {tenant: 'default', width: 3600000000, starts_at: 1736121600000000, flow: 'tell', counts: '{"started":3,"succeeded":3,"lives":{"count":3,"sum":0,"max":0,"bins":[[0,3]]}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: '', counts: '{"started":53,"succeeded":5,"failed":2,"parked":4,"lives":{"count":7,"sum":0,"max":0,"bins":[[0,7]]},"nodes":{"":{"attempts":{"count":128,"sum":1576,"max":208,"bins":[[2,14],[3,12],[4,25],[5,9],[6,6],[7,2],[8,4],[9,1],[10,3],[11,5],[12,4],[13,18],[14,5],[15,1],[16,4],[17,3],[18,1],[19,3],[20,1],[22,1],[24,2],[26,2],[28,1],[37,1]]},"failures":14,"parked":4}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'doomed', counts: '{"started":2,"failed":2,"lives":{"count":2,"sum":0,"max":0,"bins":[[0,2]]}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'file-background', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'file-event', counts: '{"started":3}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'file-foreach', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":38,"sum":609,"max":46,"bins":[[11,5],[12,3],[13,16],[14,4],[15,1],[16,4],[17,2],[18,1],[22,1],[24,1]]},"failures":1}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'file-grow', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}},"third":{"attempts":{"count":1,"sum":14,"max":14,"bins":[[13,1]]}}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'file-held', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":28,"max":28,"bins":[[19,1]]}}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'file-indexed', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'file-line', counts: '{"started":6,"succeeded":1,"parked":2,"lives":{"count":1,"sum":0,"max":0,"bins":[[0,1]]},"nodes":{"first":{"attempts":{"count":5,"sum":72,"max":62,"bins":[[2,3],[4,1],[26,1]]}},"second":{"attempts":{"count":5,"sum":37,"max":22,"bins":[[3,2],[4,1],[5,1],[17,1]]},"failures":4,"parked":2}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'file-parallel', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}},"third":{"attempts":{"count":1,"sum":9,"max":9,"bins":[[9,1]]},"failures":1}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'file-parent', counts: '{"started":1}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'file-poll', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":4,"max":4,"bins":[[4,1]]}}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'file-saga', counts: '{"started":1,"nodes":{"credit":{"attempts":{"count":1,"sum":29,"max":29,"bins":[[20,1]]},"failures":1},"debit":{"attempts":{"count":1,"sum":10,"max":10,"bins":[[10,1]]}},"release":{"attempts":{"count":1,"sum":27,"max":27,"bins":[[19,1]]}},"reserve":{"attempts":{"count":1,"sum":6,"max":6,"bins":[[6,1]]}}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'file-sleep', counts: '{"started":3,"nodes":{"first":{"attempts":{"count":3,"sum":11,"max":6,"bins":[[2,1],[3,1],[6,1]]}}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'file-task', counts: '{"started":2}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'file-turn', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":46,"max":46,"bins":[[24,1]]}}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'go-background', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'go-event', counts: '{"started":3}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'go-foreach', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":38,"sum":397,"max":208,"bins":[[2,1],[3,4],[4,21],[5,3],[7,2],[8,3],[10,1],[12,1],[14,1],[37,1]]},"failures":1}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'go-grow', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}},"third":{"attempts":{"count":1,"sum":6,"max":6,"bins":[[6,1]]}}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'go-held', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":59,"max":59,"bins":[[26,1]]}}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'go-indexed', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'go-line', counts: '{"started":6,"succeeded":1,"parked":2,"lives":{"count":1,"sum":0,"max":0,"bins":[[0,1]]},"nodes":{"first":{"attempts":{"count":5,"sum":109,"max":75,"bins":[[2,1],[3,2],[19,1],[28,1]]}},"second":{"attempts":{"count":5,"sum":21,"max":6,"bins":[[2,1],[3,1],[4,1],[6,2]]},"failures":4,"parked":2}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'go-parallel', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}},"third":{"attempts":{"count":1,"sum":8,"max":8,"bins":[[8,1]]},"failures":1}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'go-parent', counts: '{"started":1}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'go-poll', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":3,"max":3,"bins":[[3,1]]}}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'go-saga', counts: '{"started":1,"nodes":{"credit":{"attempts":{"count":1,"sum":10,"max":10,"bins":[[10,1]]},"failures":1},"debit":{"attempts":{"count":1,"sum":3,"max":3,"bins":[[3,1]]}},"release":{"attempts":{"count":1,"sum":6,"max":6,"bins":[[6,1]]}},"reserve":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'go-sleep', counts: '{"started":3,"nodes":{"first":{"attempts":{"count":3,"sum":6,"max":2,"bins":[[2,3]]}}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'go-task', counts: '{"started":2}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'go-turn', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":13,"max":13,"bins":[[13,1]]}}}}'}
- {tenant: 'default', width: 21600000000, starts_at: 1736121600000000, flow: 'tell', counts: '{"started":3,"succeeded":3,"lives":{"count":3,"sum":0,"max":0,"bins":[[0,3]]}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: '', counts: '{"started":53,"succeeded":5,"failed":2,"parked":4,"lives":{"count":7,"sum":0,"max":0,"bins":[[0,7]]},"nodes":{"":{"attempts":{"count":128,"sum":1576,"max":208,"bins":[[2,14],[3,12],[4,25],[5,9],[6,6],[7,2],[8,4],[9,1],[10,3],[11,5],[12,4],[13,18],[14,5],[15,1],[16,4],[17,3],[18,1],[19,3],[20,1],[22,1],[24,2],[26,2],[28,1],[37,1]]},"failures":14,"parked":4}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'doomed', counts: '{"started":2,"failed":2,"lives":{"count":2,"sum":0,"max":0,"bins":[[0,2]]}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'file-background', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'file-event', counts: '{"started":3}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'file-foreach', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":38,"sum":609,"max":46,"bins":[[11,5],[12,3],[13,16],[14,4],[15,1],[16,4],[17,2],[18,1],[22,1],[24,1]]},"failures":1}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'file-grow', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}},"third":{"attempts":{"count":1,"sum":14,"max":14,"bins":[[13,1]]}}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'file-held', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":28,"max":28,"bins":[[19,1]]}}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'file-indexed', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'file-line', counts: '{"started":6,"succeeded":1,"parked":2,"lives":{"count":1,"sum":0,"max":0,"bins":[[0,1]]},"nodes":{"first":{"attempts":{"count":5,"sum":72,"max":62,"bins":[[2,3],[4,1],[26,1]]}},"second":{"attempts":{"count":5,"sum":37,"max":22,"bins":[[3,2],[4,1],[5,1],[17,1]]},"failures":4,"parked":2}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'file-parallel', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}},"third":{"attempts":{"count":1,"sum":9,"max":9,"bins":[[9,1]]},"failures":1}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'file-parent', counts: '{"started":1}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'file-poll', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":4,"max":4,"bins":[[4,1]]}}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'file-saga', counts: '{"started":1,"nodes":{"credit":{"attempts":{"count":1,"sum":29,"max":29,"bins":[[20,1]]},"failures":1},"debit":{"attempts":{"count":1,"sum":10,"max":10,"bins":[[10,1]]}},"release":{"attempts":{"count":1,"sum":27,"max":27,"bins":[[19,1]]}},"reserve":{"attempts":{"count":1,"sum":6,"max":6,"bins":[[6,1]]}}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'file-sleep', counts: '{"started":3,"nodes":{"first":{"attempts":{"count":3,"sum":11,"max":6,"bins":[[2,1],[3,1],[6,1]]}}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'file-task', counts: '{"started":2}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'file-turn', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":46,"max":46,"bins":[[24,1]]}}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'go-background', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'go-event', counts: '{"started":3}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'go-foreach', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":38,"sum":397,"max":208,"bins":[[2,1],[3,4],[4,21],[5,3],[7,2],[8,3],[10,1],[12,1],[14,1],[37,1]]},"failures":1}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'go-grow', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}},"third":{"attempts":{"count":1,"sum":6,"max":6,"bins":[[6,1]]}}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'go-held', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":59,"max":59,"bins":[[26,1]]}}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'go-indexed', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'go-line', counts: '{"started":6,"succeeded":1,"parked":2,"lives":{"count":1,"sum":0,"max":0,"bins":[[0,1]]},"nodes":{"first":{"attempts":{"count":5,"sum":109,"max":75,"bins":[[2,1],[3,2],[19,1],[28,1]]}},"second":{"attempts":{"count":5,"sum":21,"max":6,"bins":[[2,1],[3,1],[4,1],[6,2]]},"failures":4,"parked":2}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'go-parallel', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}},"third":{"attempts":{"count":1,"sum":8,"max":8,"bins":[[8,1]]},"failures":1}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'go-parent', counts: '{"started":1}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'go-poll', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":3,"max":3,"bins":[[3,1]]}}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'go-saga', counts: '{"started":1,"nodes":{"credit":{"attempts":{"count":1,"sum":10,"max":10,"bins":[[10,1]]},"failures":1},"debit":{"attempts":{"count":1,"sum":3,"max":3,"bins":[[3,1]]}},"release":{"attempts":{"count":1,"sum":6,"max":6,"bins":[[6,1]]}},"reserve":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'go-sleep', counts: '{"started":3,"nodes":{"first":{"attempts":{"count":3,"sum":6,"max":2,"bins":[[2,3]]}}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'go-task', counts: '{"started":2}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'go-turn', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":13,"max":13,"bins":[[13,1]]}}}}'}
- {tenant: 'default', width: 86400000000, starts_at: 1736121600000000, flow: 'tell', counts: '{"started":3,"succeeded":3,"lives":{"count":3,"sum":0,"max":0,"bins":[[0,3]]}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: '', counts: '{"started":53,"succeeded":5,"failed":2,"parked":4,"lives":{"count":7,"sum":0,"max":0,"bins":[[0,7]]},"nodes":{"":{"attempts":{"count":128,"sum":1576,"max":208,"bins":[[2,14],[3,12],[4,25],[5,9],[6,6],[7,2],[8,4],[9,1],[10,3],[11,5],[12,4],[13,18],[14,5],[15,1],[16,4],[17,3],[18,1],[19,3],[20,1],[22,1],[24,2],[26,2],[28,1],[37,1]]},"failures":14,"parked":4}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'doomed', counts: '{"started":2,"failed":2,"lives":{"count":2,"sum":0,"max":0,"bins":[[0,2]]}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'file-background', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'file-event', counts: '{"started":3}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'file-foreach', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":38,"sum":609,"max":46,"bins":[[11,5],[12,3],[13,16],[14,4],[15,1],[16,4],[17,2],[18,1],[22,1],[24,1]]},"failures":1}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'file-grow', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}},"third":{"attempts":{"count":1,"sum":14,"max":14,"bins":[[13,1]]}}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'file-held', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":28,"max":28,"bins":[[19,1]]}}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'file-indexed', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'file-line', counts: '{"started":6,"succeeded":1,"parked":2,"lives":{"count":1,"sum":0,"max":0,"bins":[[0,1]]},"nodes":{"first":{"attempts":{"count":5,"sum":72,"max":62,"bins":[[2,3],[4,1],[26,1]]}},"second":{"attempts":{"count":5,"sum":37,"max":22,"bins":[[3,2],[4,1],[5,1],[17,1]]},"failures":4,"parked":2}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'file-parallel', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}},"third":{"attempts":{"count":1,"sum":9,"max":9,"bins":[[9,1]]},"failures":1}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'file-parent', counts: '{"started":1}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'file-poll', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":4,"max":4,"bins":[[4,1]]}}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'file-saga', counts: '{"started":1,"nodes":{"credit":{"attempts":{"count":1,"sum":29,"max":29,"bins":[[20,1]]},"failures":1},"debit":{"attempts":{"count":1,"sum":10,"max":10,"bins":[[10,1]]}},"release":{"attempts":{"count":1,"sum":27,"max":27,"bins":[[19,1]]}},"reserve":{"attempts":{"count":1,"sum":6,"max":6,"bins":[[6,1]]}}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'file-sleep', counts: '{"started":3,"nodes":{"first":{"attempts":{"count":3,"sum":11,"max":6,"bins":[[2,1],[3,1],[6,1]]}}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'file-task', counts: '{"started":2}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'file-turn', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":46,"max":46,"bins":[[24,1]]}}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'go-background', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":5,"max":5,"bins":[[5,1]]}}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'go-event', counts: '{"started":3}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'go-foreach', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":38,"sum":397,"max":208,"bins":[[2,1],[3,4],[4,21],[5,3],[7,2],[8,3],[10,1],[12,1],[14,1],[37,1]]},"failures":1}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'go-grow', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}},"third":{"attempts":{"count":1,"sum":6,"max":6,"bins":[[6,1]]}}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'go-held', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":59,"max":59,"bins":[[26,1]]}}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'go-indexed', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'go-line', counts: '{"started":6,"succeeded":1,"parked":2,"lives":{"count":1,"sum":0,"max":0,"bins":[[0,1]]},"nodes":{"first":{"attempts":{"count":5,"sum":109,"max":75,"bins":[[2,1],[3,2],[19,1],[28,1]]}},"second":{"attempts":{"count":5,"sum":21,"max":6,"bins":[[2,1],[3,1],[4,1],[6,2]]},"failures":4,"parked":2}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'go-parallel', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}},"third":{"attempts":{"count":1,"sum":8,"max":8,"bins":[[8,1]]},"failures":1}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'go-parent', counts: '{"started":1}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'go-poll', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":3,"max":3,"bins":[[3,1]]}}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'go-saga', counts: '{"started":1,"nodes":{"credit":{"attempts":{"count":1,"sum":10,"max":10,"bins":[[10,1]]},"failures":1},"debit":{"attempts":{"count":1,"sum":3,"max":3,"bins":[[3,1]]}},"release":{"attempts":{"count":1,"sum":6,"max":6,"bins":[[6,1]]}},"reserve":{"attempts":{"count":1,"sum":2,"max":2,"bins":[[2,1]]}}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'go-sleep', counts: '{"started":3,"nodes":{"first":{"attempts":{"count":3,"sum":6,"max":2,"bins":[[2,3]]}}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'go-task', counts: '{"started":2}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'go-turn', counts: '{"started":1,"nodes":{"first":{"attempts":{"count":1,"sum":13,"max":13,"bins":[[13,1]]}}}}'}
- {tenant: 'default', width: 2592000000000, starts_at: 1734048000000000, flow: 'tell', counts: '{"started":3,"succeeded":3,"lives":{"count":3,"sum":0,"max":0,"bins":[[0,3]]}}'}
pawl_count_batch:
- {tenant: '', id: 'fold', part: 0, flow: '', counted_at: 1, counts: '{}'}
- {tenant: 'default', id: '06he3gfd4dse5fgtolcnn3dje4', part: 0, flow: 'go-turn', counted_at: 1736121600000000, counts: '{"started":1}'}
- {tenant: 'default', id: '06he3gfd4ho8nfjn5avqsh1fik', part: 0, flow: 'file-turn', counted_at: 1736121600000000, counts: '{"started":1}'}
- {tenant: 'default', id: '06he3gfd9hp2hegq5nsv5vr38c', part: 0, flow: 'go-line', counted_at: 1736121600000000, counts: '{"started":1}'}
- {tenant: 'default', id: '06he3gfd9pt55d0lui32i7o8g0', part: 0, flow: 'file-line', counted_at: 1736121600000000, counts: '{"started":1}'}
- {tenant: 'default', id: '06he3gfha9oebajc98ssrbs44s', part: 0, flow: 'go-turn', counted_at: 1736121600000000, counts: '{"started":1}'}
- {tenant: 'default', id: '06he3gfhadpendi0adgm67o5mc', part: 0, flow: 'file-turn', counted_at: 1736121600000000, counts: '{"started":1}'}
pawl_data_key:
- {name: '225d43fa', in_use: 1, created_at: 1799083913600000, wrapped: 'UVukZ4TruHca0FXlN6NYYlIHNbeNy1S7z0+T+uhoQUzwY2jlwUQEaXUtX1zdjKekJ1fQDb6XMbuAagjD'}
pawl_downstream: []
pawl_downstream_job: []
pawl_engine:
- {id: '06he3gfd55oldcipaggcedm37o', host: 'vm:25411', shapes: '["1dfc9b2e58a57c92","2510dbed5387c715","25e9c0b5c3477dd4","2c57b388e652f3be","3344ae9d0b4e3bd9","35c1419e4e717716","38c6a7fc2d8dac14","40f4d3aa67e640ec","4283ce51d9c2b22e","51b39666c47cec62","55c39d830a44db7a","6400df0227562ea7","6665a0bddf40ca1b","6856b9fa4b190c69","791991e4c345df48","7c222075884617b7","81e9f97ca5e3019e","8896363f78a02326","8a15a8de4cc9166d","8b14bc593ddd4e38","8b51ea8abd6cb6bc","916d7e3006baafdf","b27746024807c9d0","bb895111d7ecc58b","c01e15f08a55ca19","c5cc69cdeec64e00","c69fcde75e9ee8dc","cb22750cb2626e18","dcf3d1ac3f57473d","e241ed8fadb655c3","f495532a3451b526","fb81d2859769f577","indexes:35c1419e4e717716:9b21be51419d32f6","indexes:6665a0bddf40ca1b:8e418a087065a033"]', started_at: 1799083912489000, expires_at: 1736121600000000, renewals: 0, breakers: '[]'}
pawl_engine_detail:
- {engine_id: '06he3gfd55oldcipaggcedm37o', schema_version: 2, key_name: ''}
pawl_event:
- {id: '06he3gfcppv832sumb5j2bft94', tenant: 'default', name: 'paid', event_key: 'awaiting', sender_id: 'one', number: 1, fresh: 0, sent_at: 1736121600000000, data: 'aes1:225d43fa:D865rwQOJ+XzXoePjaRgqH4D3fZBEyidfmU0I9Lib3DskK6BWjyEl7b59Cw'}
- {id: '06he3gfcq1s6n2h24o1jf9a3fs', tenant: 'default', name: 'paid', event_key: 'timing-out', sender_id: 'one', number: 1, fresh: 0, sent_at: 1736121600000000, data: 'aes1:225d43fa:D85NIQxqI5XAQrENMO0ofOC/t/jH8vHBChEtnwT95n/4VviJAnhTtW5D3Ko'}
- {id: '06he3gfcq5vbv6k1esr8ktcmqk', tenant: 'default', name: 'paid', event_key: 'event-in-mail', sender_id: 'one', number: 1, fresh: 0, sent_at: 1736121600000000, data: 'aes1:225d43fa:D86fksq9HpQRDSoSmPUNTwHhq9Nuf4+vnn+aFF3Wb2qyaqjUQpCE+eeTIFQ'}
- {id: '06he3gfh8drtpdtr2fumsaq834', tenant: 'default', name: 'paid', event_key: 'event-in-mail', sender_id: 'two', number: null, fresh: 1, sent_at: 1736121600000000, data: 'aes1:225d43fa:D84xN5WKRY9zAZNGFO4VIj6scYWbrARj0V8ghSrPEub0C2frP+NTJeCLPUc'}
pawl_event_use: []
pawl_flow:
- {shape: '1dfc9b2e58a57c92', name: 'go-line', version: 1, stored_at: 1799083912350097, definition: '{"name":"go-line","version":1,"steps":[{"id":"first","verb":"call","target":"work"},{"id":"second","verb":"call","target":"work"}],"fields":{"first":null,"item":null,"items":{"*":null},"large":null,"second":null,"third":null},"input":{"name":"","type":"object","optional":true,"fields":[{"name":"first","type":"text","optional":true},{"name":"second","type":"text","optional":true},{"name":"third","type":"text","optional":true},{"name":"large","type":"text","optional":true},{"name":"items","type":"list","optional":true,"items":{"name":"","type":"object","optional":true}},{"name":"item","type":"text","optional":true}],"from_type":true}}'}
- {shape: '2510dbed5387c715', name: 'go-event', version: 1, stored_at: 1799083912343092, definition: '{"name":"go-event","version":1,"steps":[{"id":"deposit","verb":"wait","target":"paid"},{"id":"balance","verb":"wait","target":"paid","catch":[{"codes":["timeout"]}],"timeout":14400000000000},{"id":"second","verb":"call","target":"work"}],"fields":{"first":null,"item":null,"items":{"*":null},"large":null,"second":null,"third":null},"input":{"name":"","type":"object","optional":true,"fields":[{"name":"first","type":"text","optional":true},{"name":"second","type":"text","optional":true},{"name":"third","type":"text","optional":true},{"name":"large","type":"text","optional":true},{"name":"items","type":"list","optional":true,"items":{"name":"","type":"object","optional":true}},{"name":"item","type":"text","optional":true}],"from_type":true}}'}
- {shape: '25e9c0b5c3477dd4', name: 'file-task', version: 1, stored_at: 1799083912340996, definition: '{"name":"file-task","version":1,"steps":[{"id":"approve","verb":"task","detail":"user:ann, user:bob","usage":{"reads":["*"],"writes":["third"]}},{"id":"second","verb":"call","target":"work","usage":{"writes":["second"],"request":"281ad62ab65531ce"}}],"source":"{flow: file-task, steps: [\n  {id: approve, task: {to: [\"user:ann\", \"user:bob\"], need: 2}, result: {third: \"${result.answers[0].user} ${result.answers[1].user}\"}},\n  {id: second, call: work, result: second}]}"}'}
- {shape: '2c57b388e652f3be', name: 'file-line', version: 1, stored_at: 1799083912338114, definition: '{"name":"file-line","version":1,"steps":[{"id":"first","verb":"call","target":"work","usage":{"writes":["first"],"request":"281ad62ab65531ce"}},{"id":"second","verb":"call","target":"work","usage":{"writes":["second"],"request":"281ad62ab65531ce"}}],"source":"{flow: file-line, steps: [{id: first, call: work, result: first}, {id: second, call: work, result: second}]}"}'}
- {shape: '3344ae9d0b4e3bd9', name: 'go-foreach', version: 1, stored_at: 1799083912347226, definition: '{"name":"go-foreach","version":1,"steps":[{"id":"foreach:1","verb":"foreach","detail":"func","steps":[{"id":"first","verb":"call","target":"work"}]}],"fields":{"first":null,"item":null,"items":{"*":null},"large":null,"second":null,"third":null},"input":{"name":"","type":"object","optional":true,"fields":[{"name":"first","type":"text","optional":true},{"name":"second","type":"text","optional":true},{"name":"third","type":"text","optional":true},{"name":"large","type":"text","optional":true},{"name":"items","type":"list","optional":true,"items":{"name":"","type":"object","optional":true}},{"name":"item","type":"text","optional":true}],"from_type":true}}'}
- {shape: '35c1419e4e717716', name: 'file-indexed', version: 1, stored_at: 1799083912337614, definition: '{"name":"file-indexed","version":1,"steps":[{"id":"first","verb":"call","target":"work","usage":{"writes":["first"],"request":"281ad62ab65531ce"}},{"id":"sleep:2","verb":"sleep","detail":"3h","usage":{}},{"id":"second","verb":"call","target":"work","usage":{"writes":["second"],"request":"281ad62ab65531ce"}}],"index":[{"name":"item","value":"${data.item}"}],"source":"{flow: file-indexed, index: {item: \"${data.item}\"}, steps: [{id: first, call: work, result: first}, {sleep: 3h}, {id: second, call: work, result: second}]}"}'}
- {shape: '38c6a7fc2d8dac14', name: 'file-background', version: 1, stored_at: 1799083912333878, definition: '{"name":"file-background","version":1,"steps":[{"id":"background:1","verb":"background","steps":[{"id":"first","verb":"call","target":"work","usage":{"writes":["first"],"request":"281ad62ab65531ce"}}],"every":7200000000000,"until":"data.second != nil","usage":{"reads":["second"]}},{"id":"sleep:3","verb":"sleep","detail":"5h","usage":{}},{"id":"second","verb":"call","target":"work","usage":{"writes":["second"],"request":"281ad62ab65531ce"}}],"source":"{flow: file-background, steps: [{background: [{id: first, call: work, result: first}], every: 2h, until: data.second != nil}, {sleep: 5h}, {id: second, call: work, result: second}]}"}'}
- {shape: '40f4d3aa67e640ec', name: 'go-saga', version: 1, stored_at: 1799083912354137, definition: '{"name":"go-saga","version":1,"steps":[{"id":"saga:1","verb":"saga","steps":[{"id":"debit","verb":"call","target":"work","undo":[{"id":"credit","verb":"call","target":"work"}]},{"id":"reserve","verb":"call","target":"work","undo":[{"id":"release","verb":"call","target":"work"}]},{"id":"fail:6","verb":"fail","detail":"declined","usage":{}}],"catch":[{"codes":["declined"],"steps":[{"id":"second","verb":"call","target":"work"}]}],"usage":{}}],"fields":{"first":null,"item":null,"items":{"*":null},"large":null,"second":null,"third":null},"input":{"name":"","type":"object","optional":true,"fields":[{"name":"first","type":"text","optional":true},{"name":"second","type":"text","optional":true},{"name":"third","type":"text","optional":true},{"name":"large","type":"text","optional":true},{"name":"items","type":"list","optional":true,"items":{"name":"","type":"object","optional":true}},{"name":"item","type":"text","optional":true}],"from_type":true}}'}
- {shape: '4283ce51d9c2b22e', name: 'go-job', version: 1, stored_at: 1799083912349652, definition: '{"name":"go-job","version":1,"steps":[{"id":"first","verb":"call","target":"remote","timeout":86400000000000,"worker":true},{"id":"second","verb":"call","target":"work"}],"fields":{"first":null,"item":null,"items":{"*":null},"large":null,"second":null,"third":null},"input":{"name":"","type":"object","optional":true,"fields":[{"name":"first","type":"text","optional":true},{"name":"second","type":"text","optional":true},{"name":"third","type":"text","optional":true},{"name":"large","type":"text","optional":true},{"name":"items","type":"list","optional":true,"items":{"name":"","type":"object","optional":true}},{"name":"item","type":"text","optional":true}],"from_type":true}}'}
- {shape: '51b39666c47cec62', name: 'go-sleep', version: 1, stored_at: 1799083912354627, definition: '{"name":"go-sleep","version":1,"steps":[{"id":"first","verb":"call","target":"work"},{"id":"sleep:2","verb":"sleep","detail":"3h","usage":{}},{"id":"second","verb":"call","target":"work"}],"fields":{"first":null,"item":null,"items":{"*":null},"large":null,"second":null,"third":null},"input":{"name":"","type":"object","optional":true,"fields":[{"name":"first","type":"text","optional":true},{"name":"second","type":"text","optional":true},{"name":"third","type":"text","optional":true},{"name":"large","type":"text","optional":true},{"name":"items","type":"list","optional":true,"items":{"name":"","type":"object","optional":true}},{"name":"item","type":"text","optional":true}],"from_type":true}}'}
- {shape: '55c39d830a44db7a', name: 'file-saga', version: 1, stored_at: 1799083912340146, definition: '{"name":"file-saga","version":1,"steps":[{"id":"saga:1","verb":"saga","steps":[{"id":"debit","verb":"call","target":"work","undo":[{"id":"credit","verb":"call","target":"work","usage":{"request":"281ad62ab65531ce"}}],"usage":{"request":"281ad62ab65531ce"}},{"id":"reserve","verb":"call","target":"work","undo":[{"id":"release","verb":"call","target":"work","usage":{"request":"281ad62ab65531ce"}}],"usage":{"request":"281ad62ab65531ce"}},{"id":"fail:6","verb":"fail","detail":"declined","usage":{}}],"catch":[{"codes":["declined"],"steps":[{"id":"second","verb":"call","target":"work","usage":{"writes":["second"],"request":"281ad62ab65531ce"}}]}],"usage":{}}],"source":"{flow: file-saga, steps: [{\n  saga: [\n   {id: debit, call: work, undo: [{id: credit, call: work}]},\n   {id: reserve, call: work, undo: [{id: release, call: work}]},\n   {fail: {code: declined}}],\n  catch: [{code: declined, steps: [{id: second, call: work, result: second}]}]}]}"}'}
- {shape: '6400df0227562ea7', name: 'go-turn', version: 1, stored_at: 1799083912356153, definition: '{"name":"go-turn","version":1,"order_key":"func","steps":[{"id":"first","verb":"call","target":"work"},{"id":"sleep:2","verb":"sleep","detail":"2h","usage":{}},{"id":"second","verb":"call","target":"work"}],"fields":{"first":null,"item":null,"items":{"*":null},"large":null,"second":null,"third":null},"input":{"name":"","type":"object","optional":true,"fields":[{"name":"first","type":"text","optional":true},{"name":"second","type":"text","optional":true},{"name":"third","type":"text","optional":true},{"name":"large","type":"text","optional":true},{"name":"items","type":"list","optional":true,"items":{"name":"","type":"object","optional":true}},{"name":"item","type":"text","optional":true}],"from_type":true}}'}
- {shape: '6665a0bddf40ca1b', name: 'go-indexed', version: 1, stored_at: 1799083912349172, definition: '{"name":"go-indexed","version":1,"steps":[{"id":"first","verb":"call","target":"work"},{"id":"sleep:2","verb":"sleep","detail":"3h","usage":{}},{"id":"second","verb":"call","target":"work"}],"fields":{"first":null,"item":null,"items":{"*":null},"large":null,"second":null,"third":null},"input":{"name":"","type":"object","optional":true,"fields":[{"name":"first","type":"text","optional":true},{"name":"second","type":"text","optional":true},{"name":"third","type":"text","optional":true},{"name":"large","type":"text","optional":true},{"name":"items","type":"list","optional":true,"items":{"name":"","type":"object","optional":true}},{"name":"item","type":"text","optional":true}],"from_type":true},"index":[{"name":"item","value":"${data[\"item\"]}"}]}'}
- {shape: '6856b9fa4b190c69', name: 'file-parallel', version: 1, stored_at: 1799083912338352, definition: '{"name":"file-parallel","version":1,"steps":[{"id":"parallel:1","verb":"parallel","steps":[{"id":"first","verb":"call","target":"work","usage":{"writes":["first"],"request":"281ad62ab65531ce"}},{"id":"steps:3","verb":"steps","steps":[{"id":"sleep:4","verb":"sleep","detail":"3h","usage":{}},{"id":"second","verb":"call","target":"work","usage":{"writes":["second"],"request":"281ad62ab65531ce"}}],"usage":{}},{"id":"third","verb":"call","target":"work","usage":{"writes":["third"],"request":"281ad62ab65531ce"}}],"usage":{}}],"source":"{flow: file-parallel, steps: [{parallel: [{id: first, call: work, result: first}, {steps: [{sleep: 3h}, {id: second, call: work, result: second}]}, {id: third, call: work, result: third}]}]}"}'}
- {shape: '791991e4c345df48', name: 'go-parent', version: 1, stored_at: 1799083912351884, definition: '{"name":"go-parent","version":1,"steps":[{"id":"run","verb":"run","target":"go-sleep","names_child":true},{"id":"second","verb":"call","target":"work"}],"fields":{"first":null,"item":null,"items":{"*":null},"large":null,"second":null,"third":null},"input":{"name":"","type":"object","optional":true,"fields":[{"name":"first","type":"text","optional":true},{"name":"second","type":"text","optional":true},{"name":"third","type":"text","optional":true},{"name":"large","type":"text","optional":true},{"name":"items","type":"list","optional":true,"items":{"name":"","type":"object","optional":true}},{"name":"item","type":"text","optional":true}],"from_type":true}}'}
- {shape: '7c222075884617b7', name: 'file-foreach', version: 1, stored_at: 1799083912336749, definition: '{"name":"file-foreach","version":1,"steps":[{"id":"foreach:1","verb":"foreach","detail":"data.items","steps":[{"id":"first","verb":"call","target":"work","usage":{"writes":["first"],"request":"ecabcadea8618ee2"}}],"as":"item","usage":{"reads":["first","items"],"writes":["items"]}}],"source":"{flow: file-foreach, steps: [{\n  foreach: data.items,\n  steps: [{id: first, call: work, with: {item: \"${item.item}\"}, result: first}],\n  collect: {item: \"${item.item}\", first: \"${data.first}\"}, result: items}]}"}'}
- {shape: '81e9f97ca5e3019e', name: 'file-job', version: 1, stored_at: 1799083912337878, definition: '{"name":"file-job","version":1,"steps":[{"id":"first","verb":"call","target":"remote","timeout":86400000000000,"worker":true,"usage":{"writes":["first"],"request":"65a042a30f34d0c2"}},{"id":"second","verb":"call","target":"work","usage":{"writes":["second"],"request":"281ad62ab65531ce"}}],"source":"{flow: file-job, steps: [{id: first, call: remote, result: first, timeout: 1d}, {id: second, call: work, result: second}]}"}'}
- {shape: '8896363f78a02326', name: 'go-task', version: 1, stored_at: 1799083912355831, definition: '{"name":"go-task","version":1,"steps":[{"id":"approve","verb":"task"},{"id":"second","verb":"call","target":"work"}],"fields":{"first":null,"item":null,"items":{"*":null},"large":null,"second":null,"third":null},"input":{"name":"","type":"object","optional":true,"fields":[{"name":"first","type":"text","optional":true},{"name":"second","type":"text","optional":true},{"name":"third","type":"text","optional":true},{"name":"large","type":"text","optional":true},{"name":"items","type":"list","optional":true,"items":{"name":"","type":"object","optional":true}},{"name":"item","type":"text","optional":true}],"from_type":true}}'}
- {shape: '8a15a8de4cc9166d', name: 'doomed', version: 1, stored_at: 1799083912333021, definition: '{"name":"doomed","version":1,"steps":[{"id":"fail:1","verb":"fail","detail":"declined","usage":{}}],"fields":{"first":null,"item":null,"items":{"*":null},"large":null,"second":null,"third":null},"input":{"name":"","type":"object","optional":true,"fields":[{"name":"first","type":"text","optional":true},{"name":"second","type":"text","optional":true},{"name":"third","type":"text","optional":true},{"name":"large","type":"text","optional":true},{"name":"items","type":"list","optional":true,"items":{"name":"","type":"object","optional":true}},{"name":"item","type":"text","optional":true}],"from_type":true}}'}
- {shape: '8b14bc593ddd4e38', name: 'file-parent', version: 1, stored_at: 1799083912338565, definition: '{"name":"file-parent","version":1,"steps":[{"id":"run","verb":"run","target":"file-sleep","names_child":true,"usage":{"writes":["third"]}},{"id":"second","verb":"call","target":"work","usage":{"writes":["second"],"request":"281ad62ab65531ce"}}],"source":"{flow: file-parent, steps: [{id: run, run: file-sleep, biz_id: child, result: {third: \"${result.second}\"}}, {id: second, call: work, result: second}]}"}'}
- {shape: '8b51ea8abd6cb6bc', name: 'file-event', version: 1, stored_at: 1799083912334425, definition: '{"name":"file-event","version":1,"steps":[{"id":"deposit","verb":"wait","target":"paid","usage":{"writes":["first"]}},{"id":"balance","verb":"wait","target":"paid","catch":[{"codes":["timeout"]}],"timeout":14400000000000,"usage":{"writes":["third"]}},{"id":"second","verb":"call","target":"work","usage":{"writes":["second"],"request":"281ad62ab65531ce"}}],"source":"{flow: file-event, steps: [\n  {id: deposit, wait: paid, result: {first: \"${result.item}\"}},\n  {id: balance, wait: paid, result: {third: \"${result.item}\"}, timeout: 4h, catch: [{code: timeout, steps: []}]},\n  {id: second, call: work, result: second}]}"}'}
- {shape: '916d7e3006baafdf', name: 'go-background', version: 1, stored_at: 1799083912342554, definition: '{"name":"go-background","version":1,"steps":[{"id":"background:1","verb":"background","steps":[{"id":"first","verb":"call","target":"work"}],"every":7200000000000,"until":"func","usage":{"reads":["*"]}},{"id":"sleep:3","verb":"sleep","detail":"5h","usage":{}},{"id":"second","verb":"call","target":"work"}],"fields":{"first":null,"item":null,"items":{"*":null},"large":null,"second":null,"third":null},"input":{"name":"","type":"object","optional":true,"fields":[{"name":"first","type":"text","optional":true},{"name":"second","type":"text","optional":true},{"name":"third","type":"text","optional":true},{"name":"large","type":"text","optional":true},{"name":"items","type":"list","optional":true,"items":{"name":"","type":"object","optional":true}},{"name":"item","type":"text","optional":true}],"from_type":true}}'}
- {shape: 'b27746024807c9d0', name: 'tell', version: 1, stored_at: 1799083912356411, definition: '{"name":"tell","version":1,"steps":[{"id":"end:1","verb":"end","usage":{}}],"fields":{"Event":null,"Flow":null,"Groups":{"*":{"Count":null,"Flow":null}},"Kind":null,"User":{"Name":null},"biz_id":null},"input":{"name":"","type":"object","optional":true,"fields":[{"name":"Kind","type":"text","optional":true},{"name":"Event","type":"text","optional":true},{"name":"Flow","type":"text","optional":true},{"name":"User","type":"object","optional":true,"fields":[{"name":"Name","type":"text","optional":true}]},{"name":"biz_id","type":"text","optional":true},{"name":"Groups","type":"list","optional":true,"items":{"name":"","type":"object","optional":true,"fields":[{"name":"Flow","type":"text","optional":true},{"name":"Count","type":"integer","optional":true,"min":"-9223372036854775808","max":"9223372036854775807"}]}}],"from_type":true}}'}
- {shape: 'bb895111d7ecc58b', name: 'file-turn', version: 1, stored_at: 1799083912341693, definition: '{"name":"file-turn","version":1,"order_key":"account","steps":[{"id":"first","verb":"call","target":"work","usage":{"writes":["first"],"request":"281ad62ab65531ce"}},{"id":"sleep:2","verb":"sleep","detail":"2h","usage":{}},{"id":"second","verb":"call","target":"work","usage":{"writes":["second"],"request":"281ad62ab65531ce"}}],"source":"{flow: file-turn, order_key: account, steps: [{id: first, call: work, result: first}, {sleep: 2h}, {id: second, call: work, result: second}]}"}'}
- {shape: 'c01e15f08a55ca19', name: 'file-held', version: 1, stored_at: 1799083912337266, definition: '{"name":"file-held","version":1,"steps":[{"id":"first","verb":"call","target":"work","usage":{"writes":["first"],"request":"281ad62ab65531ce"}},{"id":"second","verb":"call","target":"work","usage":{"writes":["second"],"request":"281ad62ab65531ce"}}],"source":"{flow: file-held, steps: [{id: first, call: work, result: first}, {id: second, call: work, result: second}]}"}'}
- {shape: 'c5cc69cdeec64e00', name: 'file-sleep', version: 1, stored_at: 1799083912340591, definition: '{"name":"file-sleep","version":1,"steps":[{"id":"first","verb":"call","target":"work","usage":{"writes":["first"],"request":"281ad62ab65531ce"}},{"id":"sleep:2","verb":"sleep","detail":"3h","usage":{}},{"id":"second","verb":"call","target":"work","usage":{"writes":["second"],"request":"281ad62ab65531ce"}}],"source":"{flow: file-sleep, steps: [{id: first, call: work, result: first}, {sleep: 3h}, {id: second, call: work, result: second}]}"}'}
- {shape: 'c69fcde75e9ee8dc', name: 'go-poll', version: 1, stored_at: 1799083912352846, definition: '{"name":"go-poll","version":1,"steps":[{"id":"first","verb":"call","target":"work","timeout":86400000000000,"poll":7200000000000}],"fields":{"first":null,"item":null,"items":{"*":null},"large":null,"second":null,"third":null},"input":{"name":"","type":"object","optional":true,"fields":[{"name":"first","type":"text","optional":true},{"name":"second","type":"text","optional":true},{"name":"third","type":"text","optional":true},{"name":"large","type":"text","optional":true},{"name":"items","type":"list","optional":true,"items":{"name":"","type":"object","optional":true}},{"name":"item","type":"text","optional":true}],"from_type":true}}'}
- {shape: 'cb22750cb2626e18', name: 'go-held', version: 1, stored_at: 1799083912348572, definition: '{"name":"go-held","version":1,"steps":[{"id":"first","verb":"call","target":"work"},{"id":"second","verb":"call","target":"work"}],"fields":{"first":null,"item":null,"items":{"*":null},"large":null,"second":null,"third":null},"input":{"name":"","type":"object","optional":true,"fields":[{"name":"first","type":"text","optional":true},{"name":"second","type":"text","optional":true},{"name":"third","type":"text","optional":true},{"name":"large","type":"text","optional":true},{"name":"items","type":"list","optional":true,"items":{"name":"","type":"object","optional":true}},{"name":"item","type":"text","optional":true}],"from_type":true}}'}
- {shape: 'dcf3d1ac3f57473d', name: 'go-grow', version: 1, stored_at: 1799083912348073, definition: '{"name":"go-grow","version":1,"steps":[{"id":"first","verb":"call","target":"work"},{"id":"set:2","verb":"set","detail":"func"},{"id":"third","verb":"call","target":"work"},{"id":"set:4","verb":"set","detail":"func"},{"id":"sleep:5","verb":"sleep","detail":"3h","usage":{}},{"id":"set:6","verb":"set","detail":"func"},{"id":"second","verb":"call","target":"work"}],"fields":{"first":null,"item":null,"items":{"*":null},"large":null,"second":null,"third":null},"input":{"name":"","type":"object","optional":true,"fields":[{"name":"first","type":"text","optional":true},{"name":"second","type":"text","optional":true},{"name":"third","type":"text","optional":true},{"name":"large","type":"text","optional":true},{"name":"items","type":"list","optional":true,"items":{"name":"","type":"object","optional":true}},{"name":"item","type":"text","optional":true}],"from_type":true}}'}
- {shape: 'e241ed8fadb655c3', name: 'go-parallel', version: 1, stored_at: 1799083912350560, definition: '{"name":"go-parallel","version":1,"steps":[{"id":"parallel:1","verb":"parallel","steps":[{"id":"first","verb":"call","target":"work"},{"id":"steps:3","verb":"steps","steps":[{"id":"sleep:4","verb":"sleep","detail":"3h","usage":{}},{"id":"second","verb":"call","target":"work"}],"usage":{}},{"id":"third","verb":"call","target":"work"}],"usage":{}}],"fields":{"first":null,"item":null,"items":{"*":null},"large":null,"second":null,"third":null},"input":{"name":"","type":"object","optional":true,"fields":[{"name":"first","type":"text","optional":true},{"name":"second","type":"text","optional":true},{"name":"third","type":"text","optional":true},{"name":"large","type":"text","optional":true},{"name":"items","type":"list","optional":true,"items":{"name":"","type":"object","optional":true}},{"name":"item","type":"text","optional":true}],"from_type":true}}'}
- {shape: 'f495532a3451b526', name: 'file-poll', version: 1, stored_at: 1799083912339625, definition: '{"name":"file-poll","version":1,"steps":[{"id":"first","verb":"call","target":"work","timeout":86400000000000,"poll":7200000000000,"usage":{"writes":["first"],"request":"281ad62ab65531ce"}}],"source":"{flow: file-poll, steps: [{id: first, call: work, result: first, expect: ''result == \"hour 4\"'', poll: 2h, timeout: 1d}]}"}'}
- {shape: 'fb81d2859769f577', name: 'file-grow', version: 1, stored_at: 1799083912337038, definition: '{"name":"file-grow","version":1,"steps":[{"id":"first","verb":"call","target":"work","usage":{"writes":["first"],"request":"281ad62ab65531ce"}},{"id":"set:2","verb":"set","detail":"items","usage":{"reads":["items","large"],"writes":["items"]}},{"id":"third","verb":"call","target":"work","usage":{"writes":["third"],"request":"281ad62ab65531ce"}},{"id":"set:4","verb":"set","detail":"items","usage":{"reads":["items","large"],"writes":["items"]}},{"id":"sleep:5","verb":"sleep","detail":"3h","usage":{}},{"id":"set:6","verb":"set","detail":"items","usage":{"reads":["items","large"],"writes":["items"]}},{"id":"second","verb":"call","target":"work","usage":{"writes":["second"],"request":"281ad62ab65531ce"}}],"source":"{flow: file-grow, steps: [\n  {id: first, call: work, result: first}, {set: {items: \"${concat(data.items, [{item: data.large}])}\"}},\n  {id: third, call: work, result: third}, {set: {items: \"${concat([{item: data.large}], data.items)}\"}},\n  {sleep: 3h}, {set: {items: \"${concat(data.items, [{item: data.large}])}\"}},\n  {id: second, call: work, result: second}]}"}'}
pawl_history:
- {instance_id: '06he3gfcklt3f31rtlucju9etc', seq: 1, recorded_at: 1736121600000000, kind: 'raised', step: 'fail:1', attempt: 0, micros: 0, error_code: 'declined', error_message: '', detail: null}
- {instance_id: '06he3gfcmhpbh1ban867l87v0s', seq: 1, recorded_at: 1736121600000000, kind: 'raised', step: 'fail:1', attempt: 0, micros: 0, error_code: 'declined', error_message: '', detail: null}
- {instance_id: '06he3gfcodomhdn2uc6d34ti08', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 26, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84tE7NJjXBOfwa9tc41SpI8hQZ12vQ52rinl4892DI4YLZwtNp7suULGvIYt8ZneokwLARxa3V+b0nx0dPivCheey2/3mc'}
- {instance_id: '06he3gfcodomhdn2uc6d34ti08', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'second', attempt: 1, micros: 2, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84K/9pPEGbHAJeYp7049mhGq9NZw6HDOgx8vGcDqNLaLhB6s+TGbtBbv2tBkFuqc7lW6TXYP5fmcB1RtOIA0Bqb4Bx+6RvS'}
- {instance_id: '06he3gfcohrol1mfdmdpkr061s', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 62, error_code: '', error_message: '', detail: 'aes1:225d43fa:D8444hiFi9uNfp7pqZ2Mbnd719xZYREp/ZqYQbRFUliwp/vstoIUgMITfAEf3blvr1IWCNm2JCN1BNfEiP6xILSV8aqOW/M'}
- {instance_id: '06he3gfcohrol1mfdmdpkr061s', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'second', attempt: 1, micros: 22, error_code: '', error_message: '', detail: 'aes1:225d43fa:D8467iluTg18OGHSgx3Cvgv2g6xKBwhMma026B1Nw7POuJAoGXvSohH2fkz50jXSZyKUmEewiJlR5JqIrBCR4o0nCTE0T2/b'}
- {instance_id: '06he3gfcoposdbcaisk84rk1j0', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 75, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87eEH82cv68YEwcHqZXF50xcXmafiNuacDRwYNRa9sGvpuUQWESmiRhBobv9MXeS+EjskBUXcJOFZX+HQiTmHTOvklZTWE'}
- {instance_id: '06he3gfcoposdbcaisk84rk1j0', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'second', attempt: 1, micros: 6, error_code: 'error', error_message: 'aes1:225d43fa:D84eKj5zt+XYlBRJ48I0InrPdj/PMWeKJRCXpNNCDpkXhggAfh8jf+weveXA9w', detail: 'aes1:225d43fa:D87we3znfV5gb17qJx+MSWZvgz4kkMbK/pAHh+kdHEpYotBkIgx2RlCI8tkZsw+G+7zSbKDxWarYenZsUw0'}
- {instance_id: '06he3gfcoprlp5t9i3g1gifdko', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85zSwdIfNECqRWrFoh+UsWnuKx2QGjKbUIVMkEDwc+huPxi5L4un+24wJQaxQT2ej+8SyRR2QXdCfTyZ19UtOsjk0ZCb28'}
- {instance_id: '06he3gfcoprlp5t9i3g1gifdko', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'second', attempt: 1, micros: 3, error_code: 'error', error_message: 'aes1:225d43fa:D84V9OxFK6S6KsT3/F6m+yv/2qPjsuXJWbdv+EEGCgHrfK0IK0hLq18kn1i72A', detail: 'aes1:225d43fa:D84NmR5caKQOyQ3py4mG3NTuCnUDxRzvGzIfil7fhW6C4+qCSv3q/370YJQtR0XKd3WFBcDY4QeEviRxxNE'}
- {instance_id: '06he3gfcopvj1aidefg63agen8', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 3, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85F929YaxeBl1HlyzkEfimNW6vuYDNnY9fr/MjdSmdSCd2ICG0NzERWMakL0n1JtBQx6YoT8o+oh5r4CjKlcegsFXUUpto'}
- {instance_id: '06he3gfcopvj1aidefg63agen8', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'second', attempt: 1, micros: 6, error_code: 'error', error_message: 'aes1:225d43fa:D84yOR+f+OVGbjMJ2WKFG88xmeQSWen0eNJtPLtr464woEFdTsqrOLpfFIui3g', detail: 'aes1:225d43fa:D87ZHjqWiY901f/KkKMRTrdkTmIl2yIdxN8zHkyAiHnTUv24z5rjIPmBt3Thss06E7TmADxGl2vBZEJ1lVY'}
- {instance_id: '06he3gfcots8t3uqidr4ipv8ts', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84GEfhdy5ZU9hbJUgsJ7D7gmxE3oLgazpDR8fevzZoA28a4FNiOrfWRCY+T85jyNwPM/A+BHG/hG3KosFSCEIMVjb76Koc'}
- {instance_id: '06he3gfcots8t3uqidr4ipv8ts', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'second', attempt: 1, micros: 4, error_code: 'error', error_message: 'aes1:225d43fa:D86ojvjw5AcdLgezN6Wf0DOToaNIY3ahc8BGHXVjjLswcHAe5g/tDVOf733RqA', detail: 'aes1:225d43fa:D87fVdFltMJhMb5XpZdQb14T1fN3kV0jJir8q1K6iGUc8kBUgocE0STJP/HMfPXa8N58lktjrDlkbhqnJQU'}
- {instance_id: '06he3gfcp1oep14jvhnmc8rlco', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87/mjpS6mcng2IU36Y9n47SUnSJ/ldHIdcYRj6Sp76iLfr669wW+Q+5Pu+1amekxjYGOBLnjuTuB1QVUUHfSvNaCkp+jao'}
- {instance_id: '06he3gfcp1oep14jvhnmc8rlco', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'second', attempt: 1, micros: 4, error_code: 'error', error_message: 'aes1:225d43fa:D84xyaRNMnNGVDWmB76PpCiSa6U/zUOOisd1OGFqMfy0DkO8TJizn8Do1oet5D51LvnA', detail: 'aes1:225d43fa:D87cPidCYIZfeeI+sy6LILHYy3+ExweTZ4uPdNe/QxVlU7S7XHZWtQuVSlzNy+QzqHvfyJtEyYc0qzqdlUU'}
- {instance_id: '06he3gfcp1oep14jvhnmc8rlco', seq: 3, recorded_at: 1736121600000000, kind: 'parked', step: 'second', attempt: 1, micros: 0, error_code: 'error', error_message: 'aes1:225d43fa:D87ruz0VseHipYb7Mj/ByReAAKKHzn/4uYrXED84mkNpRSEDss5BGui6h8fOYS6l/Oa1', detail: null}
- {instance_id: '06he3gfcp1rmdegq9qr5mo673c', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85o5szA+SbniHtpXgF6i94YU44Zvgtd9yEqG7r7JmUyW+5bNe7XI8tXYVwEzkV0qlDoMoxUivdfAVPKjGQB2usMjzI9AyQ'}
- {instance_id: '06he3gfcp1rmdegq9qr5mo673c', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'second', attempt: 1, micros: 3, error_code: 'error', error_message: 'aes1:225d43fa:D870BgfNy2WapbW7h87hlC+VgrolMaeHW1sOzu5C7ORqF3a4G2DvQK3E60ljZli3gkf0', detail: 'aes1:225d43fa:D87mwVunh16ji322pFKzsA5HJK7K31bcDaKBklt31Rtzh8R0m/E3o6vdhua1oKh63Yws4s5VMZt5QCibB6Y'}
- {instance_id: '06he3gfcp1rmdegq9qr5mo673c', seq: 3, recorded_at: 1736121600000000, kind: 'parked', step: 'second', attempt: 1, micros: 0, error_code: 'error', error_message: 'aes1:225d43fa:D86FW67NixcgroFusHnfAa9GEMeuGAnb0SbC9JQmJl/csSaSTIHNjvtyBAX4DRkj+Ow0', detail: null}
- {instance_id: '06he3gfcp1ug3789vj61tmmfus', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 3, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84flwBdCM7InEw6f0ljPgos/xUwAV4iI/z7qCYix6h2L7iMqB6nM/7xUZse1KqVAjr2KiI+kDGiNVy1r5B21paCrhM5yc4'}
- {instance_id: '06he3gfcp1ug3789vj61tmmfus', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'second', attempt: 1, micros: 3, error_code: 'error', error_message: 'aes1:225d43fa:D86e2NWG8VvzX7OPq5UhcNH7RhvmWjlLCawl++eud8Y5yhC1pdM3NPtOwbYaeyvwTEHT', detail: 'aes1:225d43fa:D850svVswN+vpJoEWsx8GdBRMYrHRe7Kf2RukgmCq/j/FiJSdO8uB0NocrZnawX6t9x45gbfkv6loUAJCnA'}
- {instance_id: '06he3gfcp1ug3789vj61tmmfus', seq: 3, recorded_at: 1736121600000000, kind: 'parked', step: 'second', attempt: 1, micros: 0, error_code: 'error', error_message: 'aes1:225d43fa:D877TT8UwZBHVwfyfzV+EE3h1MK5xRxHbT+PuovaXDNrCFvuj57v9mA5R4YanhvpfVn0', detail: null}
- {instance_id: '06he3gfcp5patabrur8vcq9af0', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84WgCO4djuvygn9SQCivJ3vwtCrc5o/i+OvP0QiUHCZO2UrN1xLtsXVP3m+a//L24pLCyczye0dOiH65YIOy+s7TMtJjCI'}
- {instance_id: '06he3gfcp5patabrur8vcq9af0', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'second', attempt: 1, micros: 5, error_code: 'error', error_message: 'aes1:225d43fa:D84U4DF6vM0aEZour5oCfLsoSxzESWKDspoWWI6xIjbPomlwJ4QyPHSUcb8UcpYutJ3T', detail: 'aes1:225d43fa:D874ygqldli/lDWzf0QXoElgATJAkBtjiPIp4VAWjk92uy0m49Qb+ztvjXMOIJH/Off1TZ8BVVPg2hjGeno'}
- {instance_id: '06he3gfcp5patabrur8vcq9af0', seq: 3, recorded_at: 1736121600000000, kind: 'parked', step: 'second', attempt: 1, micros: 0, error_code: 'error', error_message: 'aes1:225d43fa:D875iyYmz9e3cXRnsl1JJZecUiSgMEbqjZhDNgjOoPj7xtno3oL4dha+ZhiAw+hK5ZPV', detail: null}
- {instance_id: '06he3gfcp9r655uu96clf70nv8', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 59, error_code: '', error_message: '', detail: 'aes1:225d43fa:D876nWEkqm1CHhHyV/cjqB59p3tI/8VqiYRnEdUpj7SNUuqS0Di4+fsOfPJPnXvQdbTmsG6JU0EQe+RviFgtPi93lTqsg3U'}
- {instance_id: '06he3gfcpdrh9e05b0jve6gft8', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 28, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86eVMgZwk096JpNwWzNeu4JSy6qWTMAiyhKVug4k8m3+H3OerRkESw4ttX/Z+P5nHjeSTT/KNwXMzo9gRaOdP9pgI/7tus'}
- {instance_id: '06he3gfcphpbl72cfcdm22m3s4', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: 'aes1:225d43fa:D863B68Isj3KQ/9HUsiB7hy4Y75NdyKtvmOrZ2wnRD9oMn7LTm2CVq0O3zF63HJKgaMzbcUvuNdiO2E71C3kB7GaOEK/E0M'}
- {instance_id: '06he3gfcphsr1ddgj54tqkim5c', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 6, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85G/xjLwIWC2298HT+mueZOeBPdx/s3zniKRdpwJJZDfN7LgzZY9g7/9CEjOPMvV1o2jnsR/fD1CaL265lQllEmkHGgDAg'}
- {instance_id: '06he3gfcphvbl7al7hh3oa5gjk', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: 'aes1:225d43fa:D8499/IgZkEP9LZoz0fTArvvjf72Suw0848WwZItmi81KhelNiB4T1vuEvLt6IMpSFy/bg/fSBmDP5s3tFK70uuBjEzhw4Y'}
- {instance_id: '06he3gfcphvbl7al7hh3oa5gjk', seq: 2, recorded_at: 1736121600000000, kind: 'repair', step: 'sleep:2', attempt: 0, micros: 0, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84tBI4YQnPM3U/cP330Tr4UjbAL77dJQ3rvThHetTuAMLZKqnbnaF+Uuszdepq3zgbq7CoeKdTOgZ0PpGvQS0vQRfobwfd8Mw8Be6p6/z0Tv4lbWFZcDst1ClSfGDJBSq0DHo4hhMWjVYAGXhCcPrdA0uEambiRSdZA4hdw'}
- {instance_id: '06he3gfcplqjfa4p7n75dp1fns', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85GNURx83QCBVVZ+XDLApaaBAb7yscCifvJML3CuhWK6q9Z85wIemNzPqOmjP6a0hhv/FhgW5dCjR4K5r2cFFIGExl5HzQ'}
- {instance_id: '06he3gfcplqjfa4p7n75dp1fns', seq: 2, recorded_at: 1736121600000000, kind: 'repair', step: 'sleep:2', attempt: 0, micros: 0, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85EuXDmtLUJrL6taLpHuvWsaiIZs7Spns/FCcffnRR+5Mi+uA+ys5ZL3bRIyV19n6hc7i9vo+J6u3WOXXVpJeGzoA7jgrLi+XtsfPBQVnq/xz+awTX0EInk4rh93BAls1b5ntHbmYuz3fX/bC6J5xXN6gT8c/wb54LRzN1R'}
- {instance_id: '06he3gfcpltnh0drug0d9614cc', seq: 1, recorded_at: 1736121600000000, kind: 'poll', step: 'first', attempt: 1, micros: 3, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84F1VUg3BrchbMYUm6EkFiQTbz9tJPX6WGdgweGkVX4kgYtJX342OMq'}
- {instance_id: '06he3gfcppp1n9pgi9molim5c4', seq: 1, recorded_at: 1736121600000000, kind: 'poll', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D858FUUS6+iGX24htVz7+6yrVqTQzN3W+Wagstwj+0EMY78ai22gmbf4'}
- {instance_id: '06he3gfcpprul5ugvoj6vcl3c8', seq: 1, recorded_at: 1736121600000000, kind: 'step', step: 'deposit', attempt: 0, micros: 0, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86GM0K1sOV5te18VOKPvc9ZfaxDRCDpy3J5RgHynQj29ZjNxQHakcrS7+uuaSF9jbF8v2w2mp1/'}
- {instance_id: '06he3gfcptqstcd14bs4nfj88s', seq: 1, recorded_at: 1736121600000000, kind: 'step', step: 'deposit', attempt: 0, micros: 0, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84qdP14zIA4tU7WCUNuEBTuSVNRoxlbIagy01nEv3CUDE1fhjAc0rmyDvtnNWBJzp1zzBy587J0'}
- {instance_id: '06he3gfcq1p7b6lb9sehgg1ebc', seq: 1, recorded_at: 1736121600000000, kind: 'step', step: 'deposit', attempt: 0, micros: 0, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87iPYXOU5eEytOIKakAvSRLsJ2It/5iC92SYpDtGaUTlzPUaBAx54HM/KSzf6awRZmOniE2NGfp'}
- {instance_id: '06he3gfcq1usb41d8n7adc3i8g', seq: 1, recorded_at: 1736121600000000, kind: 'step', step: 'deposit', attempt: 0, micros: 0, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86UPnVRVKPtoqU3kQ/eOVhC3LRcbeZOcwxHh2znBor47RmR8a8uksKvv6Ag1jmeWJ3HiS0vyTAP'}
- {instance_id: '06he3gfcq5rrj9d67bqhdfd6h8', seq: 1, recorded_at: 1736121600000000, kind: 'step', step: 'deposit', attempt: 0, micros: 0, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85FutEz0+rGEYCaRJ0nmI+S+dPY6xeT7NWX5zT6LHLp4fnqmr04sZozDgvU63VXJBw7NudA3kEM'}
- {instance_id: '06he3gfcq9qgr0q6g98963ll2o', seq: 1, recorded_at: 1736121600000000, kind: 'step', step: 'deposit', attempt: 0, micros: 0, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85swsMqZsOGaf7xhW+Cpd6oJyrXS2Wb4g/HVM6Mt98cpcpfh38OM8/7b8W7YSeAnRxEUTL6X3DH'}
- {instance_id: '06he3gfcq9vaj4uns1mt5qvja8', seq: 1, recorded_at: 1736121600000000, kind: 'task', step: 'approve', attempt: 0, micros: 0, error_code: '', error_message: '', detail: 'aes1:225d43fa:D854rD49cBJICM/QIW9oWvV7x8V2T4oMWY7VP0RTdsUSCLfA28JKoyZny0QNsAcZHfTmnotLZTJeY1Ri5GUu0nLdwnr8wC1kfNycR1jEmxnQqeZyPJgg'}
- {instance_id: '06he3gfcqdql9e3bblktgqc1fc', seq: 1, recorded_at: 1736121600000000, kind: 'task', step: 'approve', attempt: 0, micros: 0, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85LgzdBmCcMF9O2D2F763g0V7FlNBVqWvlH1DZoslL2/Y5pIRK2AJiDgQTNkWac6rtPRwYzUQKCOsdES9dHq6mTclyjFmNYQT1LFhHqaQZTFO8ckXnV'}
- {instance_id: '06he3gfcqdtk79u360hcv15goc', seq: 1, recorded_at: 1736121600000000, kind: 'task', step: 'approve', attempt: 0, micros: 0, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85pOMPJGlFDEILoDpTQYr1KEdBUTFfb69vrJ2NsmFGSOZEOjrJqpV7dnQRWJLVqaUhimy1P7Ot8caGMzfwyV5sitIj9dl+NTTAiKIoUUuMbek/vXujl'}
- {instance_id: '06he3gfcqhosh9kmqbqh0i08pg', seq: 1, recorded_at: 1736121600000000, kind: 'task', step: 'approve', attempt: 0, micros: 0, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86fAgxXZ9tbtRu4WfRVrfIT4XgV8Z+ENBZ6N7r8nGhxPxMxrHgCKHrZo/s3+9HUjwnI2H7cG4MuhUw7ZNC4LXWfSQcX+R0kEpWuz4t71dzvYO3Vg1eP'}
- {instance_id: '06he3gfcqhrbt4eipmqdamai40', seq: 1, recorded_at: 1736121600000000, kind: 'child', step: 'run', attempt: 0, micros: 0, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84XYJs/lEQoO5POrLUots3gsFhQElbop0QGuJCEAfgfYedj6C6Iqumvhgl4on6ckHFGtmWOzzE'}
- {instance_id: '06he3gfcqhurp93b5r59n1rlds', seq: 1, recorded_at: 1736121600000000, kind: 'child', step: 'run', attempt: 0, micros: 0, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85rBecJQliGPJ08TVVC70QSOVmQu9ecIWn4WngvmaefvKnq3tQBCo7h+Rj91SUlGGApdMRy9jkDMg'}
- {instance_id: '06he3gfcqlq9p9ib34d2uie1t4', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86Drlkd4v1YLd7r1qdkzfsmnNI+u2V/Sptd20f4EXlXJxSY8eDdWp5qnCrwcKtQpcFEdcOALqbWnfB/TeRWEPi0k7zviv0'}
- {instance_id: '06he3gfcqlul58skg8ml7vrj1o', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 46, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85yLBOahz95q6OV60HSIKv6fmCt8tNKnIjKSTYg58+opIYP8aSs5zhX7phSVoGW1GRBB/363MsSMyv98z6UI7fQIhlyKw0'}
- {instance_id: '06he3gfcqpq2fcg94spim905no', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'debit', attempt: 1, micros: 3, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84yLR08o1waK58RN4d6VHj9WGWQNKe8jZzlfh5RittJtqVS0N+nbo75'}
- {instance_id: '06he3gfcqpq2fcg94spim905no', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'reserve', attempt: 1, micros: 2, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87oxjzgD8h094IBArB17Uqtuu4g4E5HCnO5W9XxKisWJcyLeOF7zeQw'}
- {instance_id: '06he3gfcqpq2fcg94spim905no', seq: 3, recorded_at: 1736121600000000, kind: 'raised', step: 'fail:6', attempt: 0, micros: 0, error_code: 'declined', error_message: '', detail: null}
- {instance_id: '06he3gfcqpq2fcg94spim905no', seq: 4, recorded_at: 1736121600000000, kind: 'attempt', step: 'release', attempt: 1, micros: 6, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86NLRcVePdkheWPEloZJ3Cyc0J5W7izG3saAfcwJCLgDy1rxc+w/fEDO1sKtkXLBTzkk8vc'}
- {instance_id: '06he3gfcqpq2fcg94spim905no', seq: 5, recorded_at: 1736121600000000, kind: 'undone', step: 'reserve', attempt: 0, micros: 0, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87pW4dIvp2Z2L9YHVy1WCfTadYs3i4Sr+GlYnJfNBRFhm4mQon5z71s8cD9DkcWv/HQipSaJFNC4bxsJg'}
- {instance_id: '06he3gfcqpq2fcg94spim905no', seq: 6, recorded_at: 1736121600000000, kind: 'attempt', step: 'credit', attempt: 1, micros: 10, error_code: 'error', error_message: 'aes1:225d43fa:D843uer13G8e7OI9DqDzTEIKR23IO16EWo3L7Hukquj090FJ6ODiF3uGuvEBQg', detail: 'aes1:225d43fa:D86gA7gV8sD+5Zt3EE9vHUr3bv7D790gkHgpN7vxP5/5LFH8dc/rLvntSuPUFCTRY0ZxTIUUhERLlmMAdobHuRvdjfdfYoMj0r4'}
- {instance_id: '06he3gfcqpsrh07cslqd8j1c58', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'debit', attempt: 1, micros: 10, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85a458Xk4cK3HnSycENXyraiangW2Qka9+KVkBWQnZu7oWghaUap88D'}
- {instance_id: '06he3gfcqpsrh07cslqd8j1c58', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'reserve', attempt: 1, micros: 6, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85/1v9HevuDBZcjxBQiNuOeKLKdmnlZin+ZwrYsr8mdsrQvu+Ttfw0C'}
- {instance_id: '06he3gfcqpsrh07cslqd8j1c58', seq: 3, recorded_at: 1736121600000000, kind: 'raised', step: 'fail:6', attempt: 0, micros: 0, error_code: 'declined', error_message: '', detail: null}
- {instance_id: '06he3gfcqpsrh07cslqd8j1c58', seq: 4, recorded_at: 1736121600000000, kind: 'attempt', step: 'release', attempt: 1, micros: 27, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87ySh4hGPKKpaSZNG6nmEKri5C4oWvkR04jZMdWpkrDnX5qLuuT7tG7jQ9WivAOEIxRz5q4'}
- {instance_id: '06he3gfcqpsrh07cslqd8j1c58', seq: 5, recorded_at: 1736121600000000, kind: 'undone', step: 'reserve', attempt: 0, micros: 0, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87Mv0QMkd4XT1yR2iiDgpzS0HWXy7y445CFWr0BocGSQXgu6cmFgEFwvgyU9Yw2WKrC/ofKU0zz+hv+nw'}
- {instance_id: '06he3gfcqpsrh07cslqd8j1c58', seq: 6, recorded_at: 1736121600000000, kind: 'attempt', step: 'credit', attempt: 1, micros: 29, error_code: 'error', error_message: 'aes1:225d43fa:D856TNi4LBDCf5cX8aSHpeAZzLHswYdYbUDB66m6WjGt43xpfSwd7jNoo/s2PA', detail: 'aes1:225d43fa:D85FVqVyfhDhFEwi2p0ChveKamYaKVSYd9FF5sYTHIpLD0rx/iWPRwqWuabNbxQ3hkgwA5Pdbuf5145ScAe6P4VKtzQppCWSRVk'}
- {instance_id: '06he3gfcqto3d43vj6hvjrt4ps', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85MjMcxN34e4N9SDDe4wGGZJ82wPZcBM+plTybblJ84//MyUsuAzYcDVflvur6HiiaGGt5GL6b+DKQMbO7ep4Q02iIFS3g'}
- {instance_id: '06he3gfcqto3d43vj6hvjrt4ps', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'third', attempt: 1, micros: 8, error_code: 'error', error_message: 'aes1:225d43fa:D85wSv7QryaXNgXTMeRUHbuJ+4l979eyWYj3h/AB/Ym9/Wm/ZZxFMLHa0/QFJA', detail: 'aes1:225d43fa:D85TZ0q0qIg6kHEXum8LdYqr2MNt7+aJYW/ZIYdgp5Dk6GJqZcK2OycM4rJdycvHFU005zsr0sC4EjmUUMI'}
- {instance_id: '06he3gfcqtqvp7rdmk2mvm964s', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 5, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86+6Vxbe/gnsKHFSY2kdzWTWgwMwDV8DPMuPQ4IPld8aJjopeQE4N3t+S0l0BkJNi7fWekqE78Wia6YWOs/0eFGg9TCibs'}
- {instance_id: '06he3gfcqtqvp7rdmk2mvm964s', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'third', attempt: 1, micros: 9, error_code: 'error', error_message: 'aes1:225d43fa:D86oodxKn/d2dmfrLdL3HBBpu6FFYe+GC5CGZxZ2Nx1b+A1v7h+xYVnISOzgMw', detail: 'aes1:225d43fa:D879cRiK3HFRm3jOOBcZYiY3MkympcKdghXowfgqnd/g6422Aznu414B9bMK++jwm0QgBQdMrNffeL0kIYE'}
- {instance_id: '06he3gfcqttrhbv89fck6bqcgs', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 5, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84x0Mz2LVc24fO7PPw28Ym0buvIolIshzTFcRQplPMJ+qzIOuVZfZ7bcNEu7X9Xf9gNzrf5A22Dz7/pnNqBngyyRXrUsWk'}
- {instance_id: '06he3gfcr1ouja2uk5ced3lnug', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 5, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86CmIxEKpxwXbIvyEW+aWZjIRUuI+ON9DbdRskbYliXYFC4LgFDV6IVhec1uDvIgr9VkZ7+bOfhOFQPu/uObrqApEiMqqQ'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84cN6qxlpxGvWw2iXlUvg7XSA5LuVVqLUd9WSXAixS10aQZ5+BcQEZDgRFRyoSPpEP9JlU8drl51ENosHqp59kTiMQZejXruGc+6LGGoVtx1NVaqV4jI89lp9S+SORKXQS8NMNC10ps6cdPinhndYJbDio7oyLkhUmc2V2fYIuKrUHgX3kVvnmdpXsnRd80dVOjudKntS63KcBRc4mmJZHpTq9FICi5g1FKiapPO+iW0m4xWGmdph89lZUfCiFPoq13JYU5Nfe4NAtyG/ZesnmuwjANKhuFoGtj43eciQ'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84ex4RpmeVzdewUAdaZ/BnZaidIuMtHq8JayaZ0mrZYuVSOCuTHWVIhQAJy2LFEf9luhofL4qM8oIu8OXrNhcc3kGjNcMwv07nzz6LmZwFtfNoDxiHFgvnr1IsOqHeJjY0NuyvZ72crcs8lc4RSMX5xu7yyuMi/PZdEHKN7lAHpgQHRP2qn0+5t3IckqbJ7l7RKFKv46fnXmR+qerdeq38fFS1ORnUdb5tRQUOjuyBU6e2aTTsA9vQ3rF0m4HupNOGKfnzZYW6czs1IKh2oRJXE586b3rixOqVvgKnC5g'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 3, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 8, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85gnG5sJ0jmMhkXTfd3p2Si9ti6HKaKhHDkqxlETYm55SeQzCi16mlfWEXL2hS/jxv2rKI+sA4S+xuyyshuxdAvrk+xHQ1HMx+/t4xASjj1UElVMF7TK2kLkPONhYtn336lJOZULcvgdvYh+4YRHyheTrZVPfP+bLYce1jWzH2mNWo6i5AZ1vaMWCK/es0AsGY94EJHhiid/j9H52ctQRvti1B81jXvooEC80UJQrAGufjmgW9oW0f3S9dKxxXY9/8o/Z/6RyCnzoTDlUteCbHY7J+r+IQEpQfnNeTsSQ'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 4, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 10, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87/qae+JilIZ8nvbZkTeXKPjjZUF+nxtWWyurWgOP44TzC7OrTaZxOFtUmw1zNuRVf2wPMZQHIG49m8iplfWD90osyUTRWMsPtoxCViLRGDgw44KMEH9Dq31OVexKqXT54+Hy4Q0t0mONAOfAlXKZpWN+JMISrbMztnIj4chduoZ09cth0aKjq5tKxzP0IOE++UXXBuL4CNlBvzYKC/dxMAf5o1XaohR1nYvDo/2vpvwb0rAbFqAOZbJQO1EIZjFsOYWpv2/w4HurgmCpOk+FSfqIfIEncAHUOwDGLY7A'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 5, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 8, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85VK/T7xohAtQY2W9sBuhwhYy0FLRGNI20brQSG4kiUpFcKeALYotcbMWOwbpKfx+XQtwOpinLEYUBh8HizDqkI6epOSHHBQXdUTPbVUqZn8F+HB3ApfgswFqnGb4/4ltf2LajI6Lc5PDLH3sMP+Vvtb62cllFmT5tehcBFUllbxmWk5d/GpwNQQ+ux1HFLLdI2xNUNeT10CTMaKaPU2cDAWJRlubBacijAQbMMTbcF0EWwYJnOqfZz2Z/xI7oXJO77+F5a7OwERL3RARAC7arAN82wC8iDwl33uSdEjA'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 6, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 8, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85O78p3vNANf7kxXw7rImlnqa1qT95LLyqd3EkrXXh5kMdpVkkzgVZaHKLzXCPum55TFHRq+ux2f2LWBzCsJq6jNvl1tBKUn6i5x0vKxQTSl11y3RV30vf8DMhgT5TomhrvpktKCjiqXvC7qMMakqPzhiKsU+VzwgYUmTr78eNSqLBzJmQA47Kp7/FLFTUhVihP++Akn1f3hJd021thnJwB/0yFNzHmXhFjhMbJ20cjZ/tCwHfCZUHZjllNIAPL8+WqSp22XQK+VKwCdVM8DwP6Qurb0F260uUR0cIdPw'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 7, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 208, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87QVBKOYEIDtbBouZ9cG8HY99pFWGUNB6OdvkYaD1nDPQrKUjODbeAJfj+omvbjFbADCpAhuCAuWIV8Bin5pnx6SpqPAJtctzLVs0X0AX1kHOTX0+zRRZ6ekZbgk3jjerlqfE1xm1nxn1KeF1Pn+tANCjoxEwuuXafClzl/ctEnwjVPlvExPmEIU0jyZbfhQBv/fwtbcP7WOyVQYsiku5JioHHqaEVfs2U2gVlS+gUIFkpzoTpD+hfIgGiYd1FFjbWPe7lhJiuZoHzbERJ39aFqdtFfS1jq5zF+OwxewA'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 8, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87FJWJhFF+ezJOeQd8RRQKAzbD4T9UGXto5BzBCd+jNJDmMaC/XvPZ1zNSqfJueY4xHq1JpwGeIGbDM1PswEfbnIRXKAqc6Be3EsW1YcIcG8JXLs/kLupuTqqtmM+6Jy0qR96BMRjDhcjZrKwmX6/WXXepXU0fixXLL2ZrmxC/79HPzYB/vx8qMhFyytkgsGmV8W7reMYg/KkY39pRMWUXS60m2zWsjQFTvTa/IDkfaDh0G3vLl6YyirZ/QwOPdy5f5g6d1b5PqKhvSPSFBQ7o/7aLEZPuqLd6YShC05Q'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 9, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D8716iH1yA3pJwvD3M4ce/lJHyhADhpQPBLkuz76ol9VT0ovsSwcs9rpJsCvAdkV/TUTI0WQbz6+nB1IR8yLYVTOq/CrD+r26dEFVyjE04gzbptReWEQWjn+TaM9txSFSLDTZxe9Wi/2W7g2rdNtPEkEXl8xk+TrUKuBJz6A3BAToWq/7mSLdSs7UDXKq92VFcld4LQR+VTIN7GCSxB2Z6eoZVps0PH6Ro58YVDiiAlotEE5fkgnbCXoUsV01eCWn71faQGyylDMRlzEH70BYVZh0wS6AlFtXS5msx5B2Q'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 10, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 3, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87ko6eW8wgbdgFrbeSiduVgcq0udz0z5B+C98ilVYBl2lRm/enyhoSAIU7d7S38QpdhRT+//VlicuzlvJ2/VC9FYPypfHh+5GR7MXX/p+rtH73jI8dhUtUnxcHx5nVFZHhSyWCc4PzAkWN43XL8CduOdE52J/dgzemG9kAuqrOvwBzLNwQRNfT2Mgzmdzx8LKDspaY9qpod4HkCAsN6apAukcWtAQR4tAC6tSN7uRlGrnH+gjatWF4egxYqU3oOd9hVFLdmGh/vr1C1J9A+wWEYmLnNjcApPDDijwt9JA'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 11, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 7, error_code: '', error_message: '', detail: 'aes1:225d43fa:D872z8hvoUCdb5BswzarxMugxEZRQhxDxUKb/HLUCMJYKR9jMP69mvFr43sxyIs4o1jYfPyz61sY+sQmjMRqs3yEVTSfMxUWkotiFPGFAXHNY4/VhJfu9sCiNXoeolhvSrkENR9cQio3cQsRAu5rdFSK5L++DD6sRAqhsMaFt1jFGtiTvQJpylrD1He/LKAH9hbwnvteJJuN7nOfgB93Ue7EC96ZfYsA9p1hTiIkqpiYl0dcn03J70H2He6c1GNIE8R/Mk4ukrjBXFx5RNQ7p35Nzouw+SHcMyauir8YbonMMw'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 12, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86uRsRULVt4Oe6zlyr6Y8dQsYnSfHqPRpZSX365ww/nZup299tw7GVmPnw75jhhRAPcBAa2scdiWvPhYJcAebxjzpIakmXrKJgXPIYToSNwHylGPZdYtLnLAwt2kd/9HWX3IeeykBdOJJLjTuAt/zZdoF6CdEUWczghmaJM2PkiZN6wquMKLgFdjzxNX38L7LParWvDVE8BWH6pnWkGlANPPBBTMZeJokq/+xkv4xNjpEyws1L/rUIPpILCsWtWJl/Xw2lMftNJN8geZ84e28+XMd+VFFInqJ48p93XFqVXVw'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 13, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86SB/Kpjx54USWiu1/JyrlmnQ61GCm0/6AV/16LTV8CspyDJyOmPAFgA76MUADnztHsaQ3IFRdZp7OpFsgQOGrEMWVUABjKn+9RF39w/rW3Ls0KlyvxLJTdkZPRON04iREdhnzimrPSbDekFsx2EcCh9FBoyE03K/8oNVJnvgxmMa2DNXm9/vC4YH6eSrou6kKx1zyXfWSh84QV34fyeKU/NbBLVD3Jakzkf3farzWMeS1Qomga/KaVUTUDolNkJVUVQ7YULlGWsGKxuFnWT0U3WxjuQcYS46ZchqjUry1pWA'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 14, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85cxMEecxNnzoCm26THatzBlQ/KCbnAdVf20VXPplOaG3j1M5yfQu4RPI7j0waB0jHp85eZlWA9n4r/XXEonzNvJovnf2Ak0lTb9vRwOw4XD/uuBBCWAGY3BZDiZml5CegqRfvbyKj7CgAz79t+jT0J5EBzDFD/ULS5cJlm5YJZ9ErI05GexzP8/37QGHOpVSF2FACQ92jaZ0TLSv3KNNHi2R8XpagrQWB2LTkjvGBcFegXSZtvJ3aatZ0DQt/v2pUJhazJ0e8b34AhIHwb4Iq4X541fr9+UqseYD5OHKnkZQ'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 15, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 5, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85c6gruypgAPMqQ0jjV3aezXxbCy+8ECV8HSka9sxslxOQYNovuCEhFhZ+TiwVxtDO6J52sxqw+jse5VoFns5sN1Z4PGC0n3wUrb9PHlteI8we5K9gK8ahuEc51Pf2ZWchm4fjn38bYHqzK/nFmZZPIRHqZHFa3JT2AV4AY6Cha/dEMcdPZRE+WFnq03usUQCpa24L95uBO/lkM7ejGbY56Kyj5siFMkrgXYBBrwKYBcWozXbqRc/XHr1EdcO8SNi0JWD+EVzZa3Wt+kxrfdGktl8xfhg+hU09EJzN4ewU5Lg'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 16, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84IbBaKTeQQ9HUcVaOPf4upZMCp9UCNDfC3AIweyrclxDmiw6Dj0kiX+tbZGAfn1zileL4gaH0t5ay9/aVIpuwnpnIOrQWX6mnnTOVG4ZvTp5bsFo+EcysF2K3bxRKpYKO5eJQlkvBRoBUIibVT6Jvq5q5csjLjo93Ew40Bms6hk35QYOQq9Btva8EkdBhXEdioRmjt2tULEeBVg+wF3rg4UBnTw7bNybTkqHh1tGKnBPchoxCefcokjoLcqvQDxfw+0OrQlkpPBR4sA7AbDe0qMief7IFownyKvS1/6BKtdg'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 17, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 5, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87kYQbMAjKF6GuFhnHyveko9latAEht4pr3thC+rDu1fcfau03x8pKS4HNCQtk9UlLuIFBTtR92fS9HwrKP6LF1XpXncb5VxdQLC85RElwrHgswSB0l7W1GTlbpxEjqItFK/N6db4N6rBjjtN8RB4yGHXZBKbKWZDfw/lRLCJWQbBOcGCV1silFFXVJHhHUXfO5TEXQzD7huc6y2TaReihQodrK8Hp7thoJk6unL37hJSORw0aZSa1iA/NodgsAupzwm+xT/G5mz5y1mHyNV6/TMfeUSlTsOr3keRq3J267sA'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 18, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86FiyWR32gl7DI7s2rmUNkltqvlEjXEKzrgPdR4evw0+mqogj+v2ECIHVwrvMU6J5h3pooVqLp6XRSERCk0nmwOo5A7cFEq6Xb72FrGvgXy44BcuE0l14IsLd2pRP13UHcZuAbgmvPs9tHJivRG1m5BIAN7gz9w0dLr2KTw9hIykIq5EThxxo5EWbaoMpXBit7U5z2nSwi1yZmzKoYQhA8pzl1br4FtKYlAyLQU7K8Cmrxe36vqk+GKCxL9Gu+EO65OEvhHoFzhFmOx4NVJ+0I/yJvSTqqL7BpTj9RsasBnTA'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 19, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 3, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84OhQ66v/qjcnE2sXNjnLFC5IndVUMMQOmOJQAPOjRHYVe86W2cSwqesGuh6anL4ebri7xOZGMueb6JJs1Y3Yb+jnfZFAGJqfRAgaCfbHIbe8hJ1ELZkFRw3sIn2kA9wPklNirqtufBEOduz6ApbOMSgVSP22de08/IcFnyDXGgISRdIjKzXEh3LVU82Xj0lmjgnzgldmh1t4Ysc97YCpQ8cBnGAMRlK39EUCByY3682a7n6pEAtfBlk5EVB0aT3qVhuPdBwwg3gvCT14AuxYbklz1CqJY86mK/ZKHlgNRr6A'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 20, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84vFSGfUJt7EjAvo51npI5TD3H7vTWcdv0bgw3kHUjgB6KMXSa3m7DRcQ8KlgAkH5SUC59YRxGr23SsTifjEZ9YcR0hEG6de73kUa7QlvqyUksjp5L2P4Wj6kKmcAOB/DVPLoLkrm1PPuSTs7G5uQonn96bZYPxIvVKZ5bynawdMpDfORN0zExMCZitZ+Ie8zAlCOfN4vM3iClrS3/I1Yti1KK42T2DKFcdaMHUwKr6/V3//q4srYz2ZhNg6K+EmMCkxDnIKmw1N04908EkLRrPBaz0vKzeZPV0btvmEuu42A'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 21, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 12, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85crvnCaqkSpydtEz8fXPl3yv8HEitVudWyfsPwEBsVRVO324+IFa5MiB/hqUm8FcaHuuODSIWT3LBuGF+jIpnqjzMaKwWtasMB8BPYNzw/dd69BnYcWbz0x8ebMNe/k7k4aWMOLCDH3NdL2Gg+CFo07ucERUUR6JHPbhIoI9Xt73/YvyZNKc8ZFuPZTacf9kzyZg8zpuucC2FlTTqWC3/5MR+uihSCoOr18kBKbiKNZ7MW2OBGjuMSGEt5hY3hmMr22BjaVYJzAIYzI1aW06elCn9fwjLbcmDnVSRaTnUsZg'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 22, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 3, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85Bn96T1E5QfNjsfz3i7jEBmeNmhTRwS9qX8V+xZ5OmVF1g6RlERQYDT3tICzGsQvcOuoxuFF64YwSZ+C7mxOl2KKJKZCrBm6VjO7TmwaX1NdOTR/RTCouHrM22dqhSNYlqPtcocD7Wx5S+WDwtXsJCSFDcF4px4FXU/1aOX3xB2Gw2OJgBOkcRS+s5wtsqZhui3nffWZjsP3ZKOItr8xRskmY7GSo7UC926AYt60cN0BwMGZhApWy5VAcoz8qR4TUr68hlFSuZliyIMl9D4vtDPlYQjOOpQmEpmpehdQOvvQ'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 23, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85Zj0Oc4C5NZputruk+j0RQC3mIdk5+uW6rN7d3ywKHt0ezoIshcHURmoFKEj8p6+Dmfejtcp7td0I+oiOp4Rlh/xaEUoiZzT/WwZGbatYzVIMZdwlzFeX9z0B+v3gxDRgxHcvEd6MX29PA3dmeHCm5N584P+mhTKxB4WEkwAbRcJuJDgLZFU9K8SQgp5ZGsKtgC8YaqDvi3rw2jIUbEQ9pdHWBa/sFCo9528ErbDX3VAhekNcU1hN1Nq4O0pQHYfyCexl4QJYDqikXzQrDw1xJYVpFGgpzIBHrmlggXm/Fhg'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 24, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 3, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84Tfo3VozkhB1WY+zIVOHNB+OuFgIa7UVBp68jcCgcNxAFTdu+OqTCBcSXzqypdoTnO17L/i26nw+O6vQw0j5hMTWkuwDsDIh8gcwOQsS8AZ/lT9KqGoXOtjHexYrZEVEmaM3r6yaK/LPCRqBYZS3YfcfM+fKRU0XljdeyVwV6adadroAleKtEj5npPvboCwljLx+vVKudmkt9VR/VhoFyNOGf+9E76d/amTeOlcQ9ejFjsCSbVOAqusQojz19cUCOTyz99ib0O398ktKILJT23i1/ljHWAMkMld6NU5TT8EA'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 25, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86X6A0xQQmpAechIVQG6jXlaUWDszypqCnqJCgj3BOzuSWZ8hqefNlJ6oRTYOkyJG5oTmLDgYdKLQImyD47Z4Twejcj3MhZAP6amhOtkbW2nsT86RxPndXVbWpL54CgNCPb+2rOac9wXPiIcqajWXrryojK0q7BuKAnqOrRosQhyW+j3aGMCTw6hkip6IpXbDkn3hnqTUyNSipTFIW3s9DYZ8uFFvEaMZeX5h9xy20Y958/ckiciP8JXNfUPVuaVnZ6R15EXpQS5vHkeXrlsyBdfZ+WamLFVsl4kxZLvx32yQ'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 26, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84dPGX3iCchFX6YfQ7KaUmjFa7cMdYEXhz7Pxiu9hCchQe1tkDXMS3N4OSpK8+2v9CeimSedoldGT6ipbD2E80y40/FkyVKi2z8bRoeSBR/aqRLp6mUFY8yBg/8ix3HZe01O4G/nd+S6k2Bmz8hMYuLY5tkhUATpL2opIR7ZnQxdj8zFWFwD15iwLPXSIJ67QCpl5wj8BQ7VmqxNStgPuxLt8W6A4ow8dTj45kSDt4gaht36HbR9qg2VQAIDIiJKohot6t34rvd1oamNKBNJOfeghoNPRiHYPpxjzYNqybvUQ'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 27, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84LfGUDDGhlWJ0JYWQOHlrqUew0sHRvdpKXVPgxOIHpZRcH66GAxI3eBOApmj2tFTMLpiUimqdNe+IzO/3+Rg3+UDmVfFeyclwkW54BIgBSciGL4b07+Fg3vJ/3YKSDrISZJWb26KzZQGUz+8N6gp6bxVcCGkTT9+LFGs9GVwau/0TBGcJFp9OrsZ2eiuDmENVLbfeo26m5An0lBXGSoVp7Pnu0XNiplUdvYOHbsJpNCLWE5f+EpXE4x5zsupHXPnHgg5NTaoCyVrSWl84fwgVrV8TBU6h9eAtnT5O74jqXjQ'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 28, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86uYudf/ABURNj4N0o1oFdBIAWYYXZdZgPzBDmc69CjStF1pMZ+CzIiuWWGabTwSvOB0MiSf4aWizzAA1owDgSiNfP1yDcVnIL1xH9zNupHQDS9qjv5cwblTB2IJWwmSVQ2IKaKDB/lOKbxP8W0EWr3r4EjO21W00UBf1zMpUTjjwyl+kzl1R4jTKwbUOznhxeR04qeTHc16mWqU0v/5PlkrR7MAUu2fGmK+IOBXquLFFB+lQk+r/OJVliuY7mUrZ6JVTY5XB/9F2tjRvwJiFvh7qN9x9ioGzqCs+jJdaZEgA'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 29, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84pKjCr8QHj6IqdQkRxuCZWdV6nf50wHzBTUHBWf8OjxJQot6nQOOys0JvorHt4Uuf7pfnnVx3/dLwxbanuHNiVgHZWL0MWs48Ei3KMdudfwMxVLhYqqRZRBurC0G2IATvk5UPgsvVD9n1cA05TLAn4WIjB/E+lyS/hFkKjMrd8QFrRTerFnZhmqRx7lQlKQgheYEzCCveMP8Gm/0mOaxB+ZjgF6bZp/pJq3SMXjHGkpChZ3AW/zWlLD9hI1mJsThJ/Op00dCJ2LDVq0fVXa9w10WH9EOToqlzW8mAaBFfc2g'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 30, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84khWvKlK6LXg3nPIS9qKZJL45sG/l3EvrWBkcOWvssFwxXB5Ka8iT4LzlKMhzBbYUULgo8kDC4D7qjvYl2QlH/k1yHTftA8qKIuHbbzyZVzhkWFkIrgQPU0KZkMAF6R70PbNusGwHQCuC+cdVu6aG+mMkY9UMgcSso/ZtAKdmLHzVdNnNhEdYgczWxY6DuQMP6K30QrtQLjMiaQkKXsjyz16YitN0UJJ24Js+gjo7CXoWSq9Lioy0wwfloWZ/+hgjEaPlH2uYWo8kOdY7HTR4PQv+Re/P4Kdwk3XAxvob2iQ'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 31, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86sq0+RDI9xT9/4kYfH0u4ep2hoFU9e3kLTxDfxw8oHSuZEoHOwey7jeCWDLmP7n2TeG5fhfxubMfe+S9JjS2UAbgWUIjB0/dJi2gA8ZKADE7EB/1gbahyXikeMH2etism8atGWkKA7nHSk3PAwOD7ketmjEXVr8E3PWYKICfcUqeawG9P9PWYnUdul9iwVK6wswwPX5vEBBMpq4r7W0dPrKiZi4wM8JAek2nCcjgwL37F9nHVi+BtdH/cskzArCdU3aU1jSfqjdLpyJgfdno0q22TmmPcjMJHykTx2sYLPOg'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 32, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D8557QNKZkX45p5yvQZQNPibEBUsJWQ9JSjm9ZlwO4+BlHZG5ySxmXxBHZXvQR2fU43eQw9HeRRFUCwO7qWcwrt/TPV0nxmuuNX1/uILNRixuYrmYBkQgWfOjv9habnHl+cKDh8OgTq6hhSV5cOCy2b9WKe1E+tUie5ZgyIfHUq/zQn+avAXJbGFlpi34iaeYleuLSlI6wu4sgcA8+Gue789xbTeKmk6sjNW0YTsWG2W4SP8SOTlXttITcXCOOPzrNYOJK/5ToycCE0bewuaNOhqJJEnt4JTXVH1kLvk6Xa9AQ'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 33, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87+YtTSUsl8LKmR+N2merz5LFYNCQdWicURFo7teOjPEtXCMtccimJGUatYT4aoEL+DD99t7EDWqA1ir2VAtwb+wDx2nE3d8+Wgg64Ze/tB9gdjqR9srl9h3i7rLh0jpFjfAe9UyeHMDTlBqgCvJ9JlVo1CmniCjGu1NMJfSsKlM1iCB8Ss3hAIo/0sxLMpZ603KUV3OoC0bOCvBkZRs0/nuffkTdslBCQaNtUfQC8uBhYZ7cnvRqvuZ3MhUxZZx9RpD8+hZp/e85F6czcO55ynWtiS3m/qlUKRw0gW5e6uDA'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 34, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87jfpzOvgi6I5+ugStZlcr+MX0nPg+et5cog8glZRwQANwxsinx/5X7n4ZcdF7Z7FhphY+M0vsdP04LseH7A8VcHdTZl5hP0lnG3uJJ0BRtXsRuone3QpBA3ZK772+dvZyR1+uHpxSLbNRAw581f0QIjG+H3hM00ptBIYrlyw2wRCP4rBBkzei6f/oM/aQV8MOfmbWk8ULysdxypnJPuda5okoURFOi6xKH0kQAHLOmUFHS02Uy+RW6pRLR1fL2RDWQ62oEW40D4Vk/ImocRDN02QG3XRyr3Yk/iNL0SAa2hA'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 35, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 7, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84lQeoz/afWBfomNATDR+HTvcrQ/MUt2N7K0uomJ2HbrkR18Z+zbGoLChp1eVJQg53YeoFLBassb8dvqIJ/HgHPTO0xNVXPCVTkzJHHk1JbttoBZZ5s2kxJPmxc8UjZADqIyJgyMS5RJ81HzEF+eBBlDiZBQlozLPMQx3YduCAK39mdmj5hFIbGJSAbFNAh8KxOFlz1WdP5yQM+q1tZ52c8Nyz1T+M8FF/b6YviY2eXxIqjlHgCWxtRBfwwR55nOuWtguCPhkyfAIeILUaH+7G9SkETH2Gb2hR4zoeoUNbJcw'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 36, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 5, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87sOmtTq/nd23A/e5OszjNNOwD/MpLT7OwUcNcCIrYdeKDhltSCBfmYeiZHVR8QaHwB9m/PlJCL3adg4BPxMlyxfXil2sN3lzDKk1GI2tZyhW3d4NtqmevU5Frw7JbZp/Db4m302/9n5zG+3oxVo0wlHogGQKsGa2pNlOEsB3JeaFmaGErzwbMCZvqVOjOCydFL6fPDFLwOEdqJ6ghmLUf1kP7TOTt40dGwGz8qNu9qmWeiCLeYRN1JeYvlFtF7VFqGTVJSgXY2sYIfqSiyKeugaBNP/YwQl9n2C2beuuGwug'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 37, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86M9BzHWc+UVoyhb7a6Jnevy6JJ6tmc38SiLcviPHdw3AI7php2OPTvCS3XcdkTvyCZtvUOhz2wUBESEIhiKo4QJEgP0T01zHeSis4kWDcXBaQ6yZbfbGpLKKmritgQxgusPK4NjvtTLa8F9wBqwMlkBhLPW3mivq/nH/R6inxIiWXiasBLmUleuK1NIDJvkDYgELZSvQLpIGXRaG2RDRg8/hrfpwGjNIiw5WFUXlaBfHCpwmfO9H2U4JMfGJpSTZ4NNes5/C0vn2Y5yHjDkRK1gP9Q2AbuHE8DNG6Qhk9n3g'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 38, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 16, error_code: 'error', error_message: 'aes1:225d43fa:D86H477Zt5k56Di7lTApxz/zvgDTQ4VzajYcuULLAtZbzF/9x49jFz1rlRE6fg', detail: 'aes1:225d43fa:D85X71ecJNy41wyx9JZZUfXtsKYYuvXt5mgrO/PcbmVammSiyL5AA48LeQO3On87Ap9kVn/wD4+2kKL+DvQiYZKBqMnqsDSVkjevu1aYd0OAOMqBFOWZC13hKel22wvX2q/LVRnieZuUP2uTr8mf+Bhuo4bDZkip/4hNdd2DwA26gcTeyTSqrupkS3xjtyHmpk6B'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 11, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85q1/ZKFlpk4uz8OGDkgaCubKiIm9b0/jCfa6PgnkI0nCbtU/rgCmv0hip9+5KG1IqwGL3T11/+Rz0X7opXXyuZpZ92jHs8zRSZa8uO4dGIPqYawvfFtCZ6l5L8YtIVkDrNZig10vdUeI9pLzldj4ObyCRlYe0INFTsjNGqzFcCb3bTeRhe0XNdUDT1OwhPVMAeh2Xyuw'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 19, error_code: '', error_message: '', detail: 'aes1:225d43fa:D854IobQBqo/FPzwyYbbL/dzhVRW7b1WZl4QqZPM2ArIfU7lYlKCLBVYO0bHQy4tQl895mm5lASr60K2gOXn/VaGakVda+Yh5Uw2rvdGaP0TY5B826th6pLX2mfcqKSR8mvKrvg6XFF2rXoOCvAtZzDM+Mi0axWbiVYg5c6N/BSo1buV1yIHioQ18vi/7x/+4ZwfLaGotw'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 3, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 14, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84Ay111z/SQEyCQiwuFlI1Hp7p0lCn3yTdJFKYK57A0HrUCseVPQRYx8WqsD0zVANTmZJuj7SVanBgQiVNVB27T8VNCtp4/xbCy994xEcX6RFI9PoZPuQEPds4NAfeeP1fg5jV4taGGzLHf8+UMcPkqhPXJBt4eQ+8UN8kGaxZS9vv2gHp9px/7Bv7pbs18jMbLwK4weA'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 4, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 23, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87O95C9MeCkihyqoPE09PsxxxmCNnZ98xhB9zWYoTcsh4063UD/YqcjP07VYfah/X1PUCJfMCwbFneWUmSmenaUsod9HlZQmQiTrJdrRW8Z7f3VK0qCpVNmpBOTvueJNDUzVsy5l1chdh9zpZDla/5p4Z4gB2s/rP+DCiAVtdx6ewtbxn5RVnGylFgtmQFZDHdHnHAI7g'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 5, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 22, error_code: '', error_message: '', detail: 'aes1:225d43fa:D844s1P+0xd1t4d69BKKdFmzO5q7rh+E55EqM7p1nsne8V3TBxekEszdF16EMHrmzyBoHfc0Uw6TDNp/LAlprFtAYeDATjT93dUy9vRq4eruJPHmFKpSmA0stGxM6PjGIfE3qwSHS/yLXS8PJg3rWRKT44kfXSleUlvoMRdYFu2uM6gQVcgc+lE1XJneNFSbzCX5Bb1QJA'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 6, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 20, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85l7mL9iHJArwO9w2KBG+prBG9Z3+CWF7MSDAVW41/dAkGV/JxAymqJsyU/Nq7rPml1awlBbQ19KWvBitzb0uNp0ug99Me8O2ElK9dGN8SvvYkYQPXo+RBwojqduRoWhyxOkmkU/fCEEzR0DAIElA9bhYxbNRul5Q9sFkuQtlRXLui+TDt2Wrvr+v+vuN7MVBxBiaDBnw'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 7, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 21, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87L5fRTXS1xrTjFLrveg4mYEYDSHNSfFdO/JQqHopMXCEBSFAKsh43z2U9TwM7Ylj3wHOh4FOPYNq0420sG6Duy1GXsq3Q5waWAm2e9iHmn/rZ3bibzaGp1qf280FTsv2ZFUINeh24iUrhT0UJmO6WIgGHpUY3RuQg+/sAm+xIQkmWnbk2D5H1GdXxHS0WQfVvONPkcwQ'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 8, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 14, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85HJAgJKvfDTCk1eERk4fIZpll0T+NwgcoTQIDbzo+RHihGMZ1Kvby+B2FdUmvn+y+EtoLzrwCP8a7swbX+/kamwFGV83iPwvB6NwQGqzN6S3z/X3sBVdkYHc60GDoJ4d8NVLjtGLjQ1frv3TsNrYDkoOHYmsTJsjZ93brONpRFvlaRj+gGMz4v7aWbGZq3kZE/VojMyw'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 9, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 12, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85A8QKfRugRCZEFirQ9950O6pJ5+XdZarZlABitAcpZB6MzWKTHa4NhDqxCRqjqlj3ncEEdJJ75MRc4szhDKQ9V2nMWbkt/SVG3HBF697tWuYykNXDj/DK92NgHRZGXxxvWDZkLf9Z4DznCGUKsuPVnh/vmS1aN5guDlbJ5q6E7p3MxJvUQYM129ZBXsU5sYHsRI3e2rg'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 10, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 36, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85sIxDzPMoTwZrTM2jKbfAQXwmFuApUPQ711xDr7NqXTdffgb59epdpyOJDXSdTz+5YPuquWVCiqVe5kJJz2jn7LWxPLZJgDU6JNWTLFtZRLB67cqZrRkXQEQ+uwq8FTzpXCSyJVMpXJyFTVDkFbDgcRBRh2bfUt68bszZbhkmali0hWxD9AdKqbcQxVy62qzdDRKsyLg'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 11, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 18, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84s+GzXYrQgPwm+h65XHdckcI1EhKxdOb1lSigTrdMDlXfnpyN4V+KlJIuQ4pmMQw2x83wtrUoKsh4xoLgnU8WGgCzwQbv5Nfv0tiTVNLcCl0MFOB5s4eWsGXoG5vIlJcSHLNMBKZZLMZCDiW+S2P/MbhwUMkWSR/jZLkbOcbgIvc5J+73Z1asGqXyZzdDESViF6Ue8lK9o'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 12, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87WsS+Mug19GuGZZaOAl55ZGCFgAWWaprUJtv2IG9Dx6ErkQLoRI3uP28TpZPnXDgD9qIX/fmMKyidJ/h+dXsrt0rWTSlivLD2cclEYNtZnKN6daXSrmDtd8f8X2SXhfhFZPXqV3vxB2MRvgc5uSbMAoAeJQ9aFbRPobPBeBumzGS2GQqM+PqrZYKriVxuWTFhtvwrjqPRb'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 13, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 14, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87oKmGq9FHWl9w5Aq/76rBWwDA0pnuzk2NZSd3btMpswScaFs8x/Wdh/xXSikeVmacOIklnIA7TV9bXqeHnEABTtxJsRxjdfEbI2OM+mO8WwKY231eF8TwPyEhXJ98UWAwWnhM606KLIHevHlZagCOt5feo16886Db9Y41Ni/ZdI4t/TSlA5mJk4mWeEHL514JIuRsB4S+u'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 14, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85Yr9pL0SqLRi7xVBRp1eqYrXZzUYT513YhOz3nqLfV9NYvpjiFQny+KBKdIv32T9prf04Q0cKFkgar9sNpMNFZ2tyqoU8zPxedJ7od26VqqUROaGtGOei+lpmOpjaVfhDa0PorlbJB2+1UQFXVN3T6T1Awn5grkjc1ujuXhWI82NlTbdRzfr9YmjC4ZL3XnJoganSA84lH'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 15, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 16, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84pKJJIo7pEPAmfFCmu9Cf41bCXXksgNJPA8vHu1/m35GnU8LwumNkL07UbVCJO4/oLu7ag0yitjllCN0ZK12IM9DYs3FD4kZkMXS6mLJvE4f/KW17a+lrAk/lYqHGWg0rJCUifvxRLA2NqiUb5VzqRj4TWOQ4g2DxZzlEcxQcDAD8jpqI4yj9+WuZfENNOPaL5M642QYLt'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 16, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 11, error_code: '', error_message: '', detail: 'aes1:225d43fa:D874O9E4WrtkOWl2UyWui/E7TYYqp6sPVbQtL2AFfGvLSld4B9Sh2TqhSIeoATomqHRlmB45WocSoQfVzyDYC39VYL+9uGVwwYf54iOUaliA+dGtUEuGLU23/666qjrS6gVDwfI5KvIVJdf+uhoq+MBNR5mdaTpGT4edSQv1Z9RYLtMTbOGtZZ6Lb7A3HWQSWo+RXdlpM0r8'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 17, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 15, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87kbfTqYPDeoza3QySNXdhD3stxGnF6r2ocJdvLNBg0Ry4Teo5jjdS8fGl1crYuhnxESaZvfdVJQii0Npnbvapfo8Z2U3DjS4vgcbQllx8FN+Xu2Upk0SOdJ9X3OaZSmW+pFcOMl6a3z6P1n6iplyqYsJqXVOFkRGpg1mHJJW9cpDoWRY8SGzx5oQ1OFfvjeaJCb9sTgMXP'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 18, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 11, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87G5wpQ2zSPT3lFihTQxtlRd2FEi1/Qu/I8k6egQ5Vr0OZo2BlGVwZa8/Ew3euYjCMDZ9Qz/qRasOfxKia/B7XK191TttrRsAqE2W+cYEeIF90lW2hSnazPB3xf5y6cUR9+moMGlm8IldKPocOfses/vwtnebRp4ge5q0ryIcxIMhKGLkeAmNhiVIZFgu5R69m6wGhk8YLz'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 19, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 12, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86NRvDR+M4DdLoZ1ZfbXBGyGa4aaKiIccAFq8DkdSPONH5E7XbG1zl90l2BIhKyzowtWtjsXW63oQcak7CtlDMn6U07m44e6KNJfUFY37h3Lm6/pOaNPTiAc/mLEX5RUpwXoyvmmKnyCi21978wyEkgryWg4jIbBzq0XI8F2s1dXqcnrWLSNBiAe6Fzy1IweTA8CwN2zVb5'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 20, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 12, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86BvOr/kNPQtWMMsXPQ3wi2o30oJ8AF9YkCv7Y0v5pr1OI7Shazd57jq2arNgsjH/jhV9Rq2YOMth/RrYPWzT6UpAW0epnZkpKdSeBqDe6oFhavOE8a3IMY8CxaXQaIJYsDd+31iYp0EtA3AkbAdYyTYWACVeJxRKCRo4cPDZdSzmgcDnTfKnCCjm9KLbAjR6FcLHDRkUGz'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 21, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 14, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86720UMJVUjqO+IcWLCs4TDlMmjjbFbJZTYA+3P8kxhDf/ia1We8BNgL6xVouCHifZJJnrEIZYVuHdZILLYPMWTqrpnWdhoRGNyzObF5MCnFmOqGht65DQ34q+rDB7VN9sImK28Fz1qOY7nUhx3R7tvYLIwAEFBvgjv71fLVCFuJDxSNW89QCaAZIRicAmum/ibDIH2C9oh'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 22, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 11, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84EsRg9yNVbzKkMZ21l2ArDwQHpotL8m405eiLu9Mi1dr7pWcSf9zFYmQK5Rdutv/tAgwQFB5WgA3XPYIUziA4vP4dKzmCMmbmDfLu2HlD5CJPd4w4vuO7I6/vN3Li3bfoYNCm4axIAbG5n+RMQeRPjL3VbnHvh6CxtrMXucjQaSDY4DdXWTkl+Fmnv/adZOodnddxeQRJN'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 23, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 15, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85V462/TdYMPzv2K9hHz48wCe+WO3zW2xddJy3d0pJYRIKQMHN2y2Svnojqz4R/uQ6z5VPavxd3vZgSz8MiRJKPtOIoWzmO7588mlqst4lSaQIJ9I1Lm9iLvJGTPThw+227XNxxvaZt8a+HplZPAtLx5M03Qf3xiX3HYrkcGt55bGheMpLOMHs6vH8kCAs0XjFVZqxWzTz9'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 24, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 11, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85VD/VKn8c4pavKo4fpkUVh4Bm4H4a0pt/5DZ3zmeYqvfK2isgI2fv3Xsm5j90xiKJta8w1AuCpu3m7KfKD3b12WR3pl8Hu5PvR8rmlrxO/Xev3YzAKbzCBHLWEWTSseY82z7j+YQziZ+BnYtUxtP43KOEEE1LDC+hIFSxi0J/o1wj6D+I1U7inFeIFLoZkkq3TPUJ49J4s'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 25, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86DY/d/HGJYiboWhY3kSXup5Gho6fkVIzgY/O0HDj1Z01Av1xGRZBTOCFEr3l94PYFiPbPZK8TAlvlX2cOz8wbwsO2mJTWEjAmRCuWQEAF2fpXXG9Vl4WS3cd/Nbx6hEFGkJKLUYNF1EWSTSYmPmwydcIjy2zaF3Co58tjg32c8oio8cQ7Fb+o3PDgMnnLEtM7XBsQEgRvR'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 26, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84r47zCZGszLEfsF4cYKlQ8G0m9HAMAnO8q2GcM/iTAfwTb7vxgZvOBRIxs4QeYws6TPr7mQNoi/BJneFxK7FfyW0+ueYHZ5QMU0XpyMZLiYHqHHutR5LoRnP6HK3szAEifK9nGi0WoJx8FPzjjuoJPzqGv2KtLqs4Rz9DGSqGGLHqOFMinjP1o838sVJqjVpX61wpvFAyG'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 27, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86RXuERG3QdenscYOLus4bBcMZMlLC+MASRUUeIQcm7HmXUuh+ZdRvt6b8RAFlHB6fI2GEE7ePoX7mB64fZG+mhKASlemzFm1rfVWcKCrCjvIgBYgryIjXaO4yFK9kGcwPGage94gGUIx5Xpzim5vdylSAz/R+E04CSBwViGS6LxOcUAa9bEbPZOL/jWlkbA30VRmMtFupw'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 28, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85im45M6TWN+FrktAKrUOw7rl44HOrCi5WIDg6tHC7fxlQEnC6go0nkb/aGvuINDlt+j/bplhb2GWQpnM0b4wFCSFhyihRZNoDNiWeQr9H5FNb/O+at/77zCN1/p89eHWr9XL8Cpv2BZ3FzGHcGeGtl3AQFB4oiLxZCSpCijufUdK6pn31vnO06idzW3AjVO7zB5CzmMDUS'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 29, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84hJlsBq2CLXtilfMIf8zut9VYXiEO4avbBPPYic5t07OGPsJC23jIVjHeSyb93RLMmhLcQzRCTVVuQBKkaYetdLwwc7q8IOsS8sjIkyW6exkqsjrOCTcSXJaTtbBdsMfDa1a8Vq/aAwgL8M5UlYIrDYmO7nXeQvtIgR7NXDOzOH9ZHKPLk0/ZFg9dbL9LV4aBVlroTO0GB'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 30, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 20, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87FtYkxj5XGqo+vCefIFFy8i+Ee6SCIYb8dUtAdHq4VHd9OS0rZ5A9QuBPZxIFdvWuNxKGJApqxMeRDnfS8DFYbbSAb5Ovrt6M+vNdgmh3XuD6fmuWPoPKCYyPVSrstFG9TqzbRBC3Oih4WOLEFeBQzAEw0bn2XqqacIbq5BUrt1f0x2FdnXixOW6R3d9hzjVdRjCgIL8D8'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 31, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84f78wcx4j++RP+DnsjeqxPcPyjBl05Gc8kRa3ChRsAAJVLU2izF96vHw9ltSUbplYvg+4TqGarKK7/Kyxj6pQacp9uy56MFmAZxVIJVkwYnsCZWXwugyB/nRoaIbH0QcKoIWI97LKBT2iQK4ltzbyzZkHwmc939cmrNO1ISaFG0+E/XLMdbjULdj9icDXXsRD0/ArE9Yao'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 32, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86lJ1ruVEENqWIclbuacQVzoi+LhTBNHxBBF5hv0cSBOlpYrZu/G4FPbnc9m0hTOXkAyN6Fp9IjgpufXkn5lLc0H6j8Ckw8Rzv5Lmlhw8iF0AyPynWcrcOnmpyB+cK+7y4T413Yu7wb9fVUX9VuMx9yIYROznObggbKLGgB1tDX6+bqYWHEh5g8M7r76A6PXwQH85ZdBcxo'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 33, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 15, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85TJndNazQQlVKrDXdBvXBjyYa5biEjHcjGhFKafYOSsWz4PF3jD+SVkmwXRBVMk/pfPo+Ukgyj0Akpp5Fzo7UZM5oNAPi3ISA+eH6fhMpJtlFf6CMUcoaqQaXRwsy/hoX5VrlN29INHWec3vvRKMBSAdvnbGML5lsr4/XEHWnNJ5aAZSDfWGeggyoI+daUNOclNs3DBbWM'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 34, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: 'aes1:225d43fa:D840TXNJLnyBRt9IL/RDezQ7LoFu3iSDqgfwZZIIUeA2SAmwsCIFJm6yzKHh+n63kEemxdcN+6JUaPtwbijmY5uvEaHhrMKA9buKLXNKhQrJCOV5X++ug6FqqsSffpqKjlaFWgR3a1mxv/74NJoXpkNFY1EL4crNQhWXiZ5fPeqwhU3w8QIqdDXwmMC0bhfqd4rJnnjuNa+T'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 35, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 46, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87MktbDstjy8bR1L05foQ3cQobXEoVc7ElY9hIX09LAcZuvq/6Sjss8JjHqaVIl4moI1Uh2u1OMuKTAxD8sl7PPwP/zzgORgnnISJVZ6eEbe1r7yamN6oLQ91+QBTZOJmU279QOXmSjOb2AwMz94M2TTNfhjVOHmHRCfe2FUwklq+0uHxnF6uBCUexhqc9JwY4Qy/jgU+it'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 36, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: 'aes1:225d43fa:D86rSB+UarDUMqkXmh67CWz4NvmVfOsqBJVmUWcnejL/tp2VQrjJ8goFtfOHCZHA/Uf0R3Yo/wV6unZxT+EQFVlYJkJ16d4IbqfRw78QsZy/DNQS+f9cRlaZQPo+8eppby/vKgCONE9a9+/EzCMAe4R2QjFLh2tMPiZvqh4SsFWB6PfPAYgosty+O2EytHrpnUrga4rxyqkD'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 37, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84etxxzgtda3FhMaFRaIBcngc/SXdVI2keP/5+Y1DtAfZdL2JhUfkiUkOJhIEf5Ow5UJ2Ll32eZqIyuaWyuGGj+BW9JU3oMIHHi2Wb8GNP7NAnnvlroa1LO7PZnVOIyw8Ao0UVMXUKsmIPx2/7Sv2dfx2BF5mLMz2fY/kVvyCrp/fl3LVJIaIfD7kFuG7WXE4MRpwK6P3us'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 38, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 20, error_code: 'error', error_message: 'aes1:225d43fa:D87n4XVUdK+kYXNd93evB0xE567YTc8EjEtFu5KUXy/hyoQFBi3cZT8fBSM6pQ', detail: 'aes1:225d43fa:D87pTph4ys2TN3A3tqjxeYNEQzEKug+riaFdRuxmF7vOErgzlr16s0FGcIYRgi8yrpPPClJblVb7pgN+mdo0w7BzHvMInYc0yvyZLO+iaWdDOx9OqluNwsI/VHtUQt14BMKdfw1VrRtLMhbrAkySq5otpm0u+18XVH/6eAt5atBFTuvvN8WCueJhgW6VnLp4F032'}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84qWrP5Hj16/6PMCpoTso/ALW1ls8u2HLmsvxMXIYKlzJCIuXjH3ptY+Ebj9M8sB8KJfkEr4cgfKMufzV8jtVbdBKIaLU8'}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', seq: 2, recorded_at: 1736121600000000, kind: 'step', step: 'set:2', attempt: 0, micros: 0, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84P2027pZKEywHLxDnyLVNVEmuS04zJZkuDUh3WESUuV2fQ4DCK28lMVfiyk55pVUZT9tBkhJs7iucLEo0iREuFlCUrnLBTTynRTyq6ZQF/99rgrEaGHIOBH2wBILhQ+KcvpaFM8lVl3JVCp2jZWRJoEt4SXpD+Qb6zx7Gi6RmlF0KkkOEnkunHYY1cTeGtu75V1sYC8RnJf5s/VDOILY1q/vK+NrCkVSFczwPq4nOhr8+dNwW2Y41dUAtlD6kHX5kCTLH6tn+0RPwYTnT8VH2GCg6s6mLiiRWZVLFazCWaT0d8s1RjFoor5KRjqEGfOrBj+fDUrYGbBw0kCfECKFNbvC7kZbz11aawHfOfgLRmuiUh7lkYur9eIvHEHqgB5bg1+VZko/UmCQLBydVKmle2jJ0FUBKHAximC+PH7LD/ycwgNxwC8cxqFd/HEjQEU2WU8lXeu0LYW46fUjRK/fL0QuJ1lYvPKAXYN6VqRLBRv2QIbfgqn/GmSE2V86YyYZnwEonPKZvfON3ED8T/0NkXSdwn28FVZnmltyjMsJ+Fu4UnetlBgHq/SaluOG7JM8udDJcnvnjIr26lzbA5MwLVQbKSWLkSnWz1HOXUOSsSJMRDDmmWkYm2SwgqZlUvjQz1A5sfxUICM1NBMPhNlYN3E99TsdnAOgcvdlpHMjR8o1shEwFWeIQ2gKvUv2/VhJG3rZ4loi7cCS3fqp9urV0OmOXHq7dKmtSHHpJOYkshHSvePgfrYlrdbZNw+HIL/yqlw3jZW9kZtPrXrUG/+cVr73MlfqEfAbQbcpRt3TgyFzlq61YN1U5IeiJlCZTy9fEGbaYYdj3ygn/nvDBLZKWY9DLMyPrv2j39aUiuD7HOUlMQw4xnclkX7MYB78Nj4YZMqxQmzs459/QNBx4tDvxF2Sq6vEZubw62qKK1bSceMxgPOtIYYiri12xPHIwpFliw7j6lbh7afMzXDfTDTHCJQ+tf1TnSfENMJBQ3ABMy4808oJ1PL6FtAbaWFAz6eRm6S4Sa4tfzBTP+R6XuukHcntqScT4B1JvkG4Lvy389tpK1SkYxVTD3ujejS1M9GL0fdWH04vb+/SCuGQt5mOr3yZv3sAbCwU9m5VR8D0qmiymOIlb3UMyoxiTGQH3OjgUZZGwrpEduaZaqQJ1PKG1H3Rtu3VD4nFhQtTKsuDrZZJWWLCeGtkOXiZjaBJYeBlYCN1INg4fFZ5366GOZod16XbPrlxAuQAvR2s6Br3bvNMmYM0TNk2GVeCtfd2mQm2qto5blk8yw7iHlMn9IuUIstShSLxGh78PVS5YuxM4Isz39S0fW5BLU+yaDr1m1UkXk24GqM3uLRlN9RdecRHuak+NcfVU+MVMSSPTfYOc2r2STQNeP+/lGukciSDuqPcVCsKavU26CxbxyUC/SLSoVTnqlP+DGMOAhwL1fmqxB2e7HFXeT7EkocdLKJyleHqRx2WAAq7lT7m/wU/cb02kU6SLonEiKmypaEfU1x/06ysBW2yN5IVCRWE3p2h87avEhHk4sS2wKhT3KIePk9yDZe/9XJDsZhdCOo63abRl79IhIr0U1/eJwCcxsSi7Jhfs7T3/XgUgvvK/Mv6lCQr8Eb81o1A0BjaOrBpHg4MsjCxDcQyHGadfD4nG5cfXuCSeFOKgWN9k+AO4Tapdlcy8eyMe+/he9NLgvOGxITmilF/aZrM0TcXEDFmba16hmHz1fvPgHenehr6JnEKJIN7jFDc5Z+ZjhmPhEUyVE2uNF84lFbxHh40MQPQQz8WZolb2+nDziPmnuOwAD6YnWtZPt32+M/NAmwzYI1v727syxvrUxmbATARVCsblXdtCwzrI43kzt3ppz3Ou1Escyx2+p9/SIpvxOnwt/hSdWn7KKCXPN+JGMae+/SiPIkDgXEtQWQRKrgh2fQSwPJlBfDExx39Hc5bUP7c/qcCG9ZmAmgxxH3rbpv3aSD5escIJt5mEmP/uTAuyAAJZ17PCkmu9If6g3spmhXxLVYSFaTbuic123vrva2shkTJrf2L9Pis+8bqsD4XTjt7uwTKbnmWE5SXx+sIaVFwjZfn2KhKTjU6xFR0SPovrgTlGgeykbcEEHzdwRlgoUqI5nFQePR0W4liUaX68Z4HPBd6BgAixV38WkxLH7mjS8a3FafIkKCifQXBvnkYDI77dWh9SV2tRvVfgyoAcSCOCYmBTlasN6nJc4UKFiqaSwdyKl7kNviA6SV8NtYR8ZJNv9i0CmgYqlZrOD2Y+DaBlrpY872UPP6lNX+a7IdkIvtt0h7Bx7ehDpeV1vqTjv1XzaJM6F2Ct6cMvH8yF0b88U5WWTfmRO57+8jzVB7xpZQ7O1tTjkyw+J2OdKHvlzCy2zWgz9uGS7a2WdtxumLliIfIQ5SvVfWxVnnx2gzyx/A8VGvSgjtJAJq8pN13Z/6GlF4Z3PWFJSgMG/uVYd1pcERjH+eNz569ImPzjMZas91d+P4YOaZc5STBLVp0rJbUAp/IPaDN2NS/U4hx6hCtiUm/0AzzgpWM2xXQNuU8aJb7naCAbR5q+I2yQDBZTLKxzSOGJKqVJawfwL50MosLZrwtijkapz7pFUeoGJ3AALhjiirrhqYOVjoblvdukjsKPImFkLI9uXWjtoDyLj6O+GLh1E4Mhc4TMRcFCi0lXMYVxNgbKzOcDcJXb5o+QBRG3pA7AUT5O40J2ZLEoV1VOb1qT8GvwVPPxJogvefWl7LDwc0MwIV1AEL86EYfrJpv0ZWfi83+6JndP0hceSd+nMTqxZfpP48dB5bwySlkdmjoFaEBaPJnI/j5nvL1MRxSrQhkr2FQzTWw3T3jh6mu5DdrWGicdOqLB1Xa8bt8REuQJP83wzIRMhMD3LcOMwevAtpRgL6Dm5ZcIPtQwyRW4wiba8TnfM3C5ijjRbVhmkDDbuk3qMwH74Q5X0qir5p5eT50aueX7qE1nNerD3nbI41MLxK6Ugb9GRUxjGT6aixWvZ/m/zi94RURaV146Jj0kf131xHldq9GvzH9JGA/2AYXqlv12JOHxLFDJ0zbpIbQRZG6vhu3f8s+zwCZfbFNt+crP5J0595TABiqYNU6GqeBwvBD6Q74oaJ4iNBLLQB0UeVZMcQGNP0UgolLvam/Fnhbshcjmtq6ZskCm2rs/NHCkt+pp9mjVFc83SdQxm4e7KhFaruDz734EG8Dcf0D+RCy2NWDjQQ+/9V9fFD7QnJy2l784k80VBDV7b9KI0SMSyWuQoU9kQzS3ay3E1u6wEg+ICXjLRX2Rndk9PejmRvp7xQbPmesS5ViOoGCbffcQjJGgkbOl3BzogOE0izjAo2o/E8Ae9lLDaNIMy3M3qUy8foglJF7ZzgHEegPy8IL59zV8W6nhzcrd4zXhjW8uo2AQGYKyHXGYAa+CvttlfbDXS3lHWlf1ITE6HAfe+KP7zeBqQPu66vZipCZGM/5PKL+z+inQhau/blKugabvbJNPl6dd/BIx+6mHiAjZBAEoktS5R+hdIHmPNvYwKFCcBSpo+cQIc7+XyrxM8ckEDl2uaZOud9u3yhkRMI4xziITIeHLEkt/lEYIp8W2wEDLe6t96rdiOyHPaCBU7qrYutWUfQLaK++s4GbuGb9azVI02gjI+j4ug+OdO2IQOID0CufzXxffs8sIqQ1SCA5ZpPb5Oc3BHNC5vRWz2x1cRfHtltZfjpP8ugFYrfBPXjrU9OSv3wgyOTOHWvK4RUQPMsTvFbZjx2lYx8V0D/bQYsrpNFz2i2JX7gPdHjYaGEuL6aV/qD9GGYFEvgH8Wz3I34Gatmdv/VrCS0sQqOGCGiqhvsXx9DiLUAw9w9aI8bfw39AF8aLXXzQ9/TfQrxCi9I03a+w9zqZPYXcxouCi1etzuGKUobk7agtVU6rCs3C/peATc7iRtXOjXEPG0RnCgLOztkVEC/n02ByBISesMcwtXwSp2NUjFMng15HCv8IGb/2iBTenlECp//chgWve+gtRR7MrZzJubTR/wAlD+VIzbuacoIHjVQpmImbqT7kYOXAthaDfqyskW+u4F6Zd+ubxi9f6MjC42jYENPYRNbcPKAeukcnblGHl7iKzb8xa/lJZYNBv4N28Su3rbA/yNoLPdFgCHqFPNANzAP3Lzl0Z1JA2K2T5WdUdN3CxlrzIfzrprk/S1oY7hThrl09qAJoJ4Qp0yj2aqU1Xu+FHbT3m2lw9XG85Rm39ESkNzPC5Wka3cpy+dqtw50HwnKhLGTVH9e2E4pOf42QKiKCNghkgRwDEu1ZHN0E5Dr4L9tVG+oV2UXl4ZfNG0ONlLlWSMOH3RiehSwwgLLYEjTe3DVB1ZQ0uO1AGIZu7W4T6/qFDfhN6+TOWiFtuqumNMp2eSFMYgem2w7TNhWOXMpHK2rAV/2ExeOneQc/Np9ziws2pm1uBGMCPDKxEeE7ZkIiaZR4kqvnmCSmIZZu5C+/S+QBUBFSo1iZ6QhOyJu4m14jnl6c4t1ifdKm+BBgcJTKAiBZ7nta4zIj4GR1o5UzVKGOoc6zld+SYs6h081ADjxJrBJyL5+jpNO3Yxfl1F+qljc4K4EQEwLE/8LbRh3FXk9KVRVwQeU0gE3iNyGCIJHjmpiAz0NLEa9cMyc+NFxtzbnWtx25tJdTcWDclolzl3f0UO+xp8/lc/J9LKVx9X3t0RMZTOhuAo1S/DsxO44PbT5uSApDatVDEZJh+Ya51Q43MT0D8ZS+2FhP08fiBTPo28dy7E77N3mvlxfH8lQ2C4WqfYpaubhdlc2HBY7jxpCeCQheMaLPWLHFv9rHsVx3tV7m5caSvt1TDaIZ7ZD1VeS2EbjDkZGraB+hdTmPKUq/tq4IxpN7yscZ1tpt0DhZR8oP2N3p1B3/PbnCGZm/gsq2oWVyMoiiohB54npkWHZhTywX02Vr/0YDT0suCIVEn1mFzEqFd5ImjauJfS36x7rLHUIUwA1OdpzDkjEBbM7DUmFzixOxHbNtpUllos+nfM+NFufdsDfd/ljmIZU5f9WbfAU+qUWUpjeGyAjzxcAirXmU5DYTWeBcd22jA64L8An3C9UyGaBNGvZYbMlbKh79cFRjLsa1RcTgVerR+GfpKRlPRsjyRRfcJw6eyFYNDPgscPvjzSJvx/z9h7Po32LXi6vC98zcmZ2yFWXU8d8LyadM8GoZGQ4BY6Wtnf5AS+C9Lt3C9vDOoziEGsMbizQu3ZMUl2kyGw9wYCUYF2A3EHlRlZZwcE7xF+e+PKi1ybf1L6PejUaTPHLDDR2HPtpZq4PALqwEYMGtCkJeJ7jYAMwROqXUFdoF7BvFFrpXXIpD2M/85xwu7v1Z6pp86p9snQTwd0iQW3alkx74g3BAiAe3TEfzMEGKLcY4tyZLqLko5INsPmmptDndlHjta+KOKB8o7HmytDDHEJSTzD3gksWhTj1XqJs8obEsROiAm8aLf0Sw'}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', seq: 3, recorded_at: 1736121600000000, kind: 'attempt', step: 'third', attempt: 1, micros: 6, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85HZVH3mfGqbFGSAVkCHXpd0AHlbcP0tC6hlKaZ1S5iyb8xTzuvzVXr/bHkdrQi/LNqe6XOJOEurFrbgCya2pmML3bQubA'}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', seq: 4, recorded_at: 1736121600000000, kind: 'step', step: 'set:4', attempt: 0, micros: 0, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85fDtneaf3E+gOfsyXtxducoOOuzBiUCN+R6Zz9dRuoa0UCmIwmyQTOxuItRcMKrkxJ5d9DRLnty7CSWJCzm9wQIyxww7o5LJr+POPWCdXFHFwLnUR1Maplky7wAD/O81wrKN3vBWkCmNe/nr3aunO1ZB3VGHpX/QxbEwAwxXkJw9D8IhN4RsxS3jUjoBgKJfnrmt3PE7MUStvUGUFN5vxus2xVUCKVsjuSv2w4h9r0IdPBGgCoQwXVFKFAP5lIVrFssdR/RsJME3uNox/wYD3g9nnc2MZ0sFUezddjIsEd63XjENjSHcIXzWCYaS7UfvvJZ5+CIenujKR47Ee9huveOa85YIKj07n+Tf9WpLnVJn6q67hGYQdkR4YSibaLal47tSg/NIrCTa93DE8r5pDBALtRO4lqZWY7IVHycP0hU439uxFa4+5WyGNs8mPvXfF4SKyjvT1parl0Skb5IOLHEqSzzJa959IhWZUhKkpp5788sWBAdgW6de4KaF6ue248RATvG4bR1OG4A8m4n5EuBBQJi2mu9cLMONqgzU3UGPLG4QcKHmMhElLK7YRHyMrnF4YvKC20YoWQ6wzqHzcKsnUfvfRTyNynWfWlGTITi9wUT6RAHymxv2QJ6k29/v90HUx+jM0W2tWNUE0Y8lXyg/hbn+HhlUvUS/4fOr9bgaNW3G99SKziAc1tenrElo4YB3zVK5P9B0kkTvbmtMFdHQnN2f6o0Qbp9xA2L5teACX4p1ARHIQEOfkopogs1oUaGhkg4wKlNTB1y9lUZi8NxP6Vl4wWPPgVWrOMH0dmBTdoEVbJdqC8MPvJrd9c03ne7tqStLM8V7/ni8NjDm6A3M3ncWJlmQ/mcTGm/EYeYEVzgVG+RZ8BP27OO1/fZcWjsagkaiF57lOBak7IiUrzDz2DRH96LLPUiKBzn/6rHLvhXqOObIVcRMr60HhMfUbKVPseFdYOaDSJmjerC95CFFqnGvWg4VjuAW9WA8ai587qyesCUNFAtSj3ZXgBN5k3dnbf6DQP7jESKeJL+G9k9YPyJDCTCMQC0Hs4b3p7Y+7AQ9X3kw/581i6QGLFTFViNfLwYEb8S5Kg1i3k84WE2wx1QLErjUXBDRM7/IZlgdswv+mWifpyv8THnrrhNR7PxR3kYvyFweAf0YOicIBgQBf20T/Q/FJk5fw/QvMUpMeRS1FydAuC61G5H36giQUQLdoMR1gFAtve9Hv6oYX3IICIdC36QGoFWFM+Dh8GcdZRXiwb0wOzINblxsmPGPlYKLCEd8xpazPzVxoJfFLKs6RqT2+EGof0fJOnbXy8o6yHA5j8gq0IgveCpDEvjsEdHXOOqok+MAaghNNwzqLpmMUozu/W3Uh37ETKSiDvFhLZ/0V7zX4p7vTe8jigU5jAePi9dgz7C81C4fFXwd4tNFGomK49zxQgFsktpNpU7jEFcVK2nih6vXBdU89LUEcfCtiJLdrLKf1xA9eO5ZQ+S+5jXfQmTbcrR/mNLG3rmRVm2jo3SERbyv3/pjMc68Zv5E6ZJdTNiw9tpzU4d4eph8tKBWvHNE45m8NYzVxGYas1oxVSuYb/9Cr4bJzrnJRmF5uxAp/ZVFe4df3hhdyNC/DtPD0OTC4ha5hvvGKjUXNbvBCdt2kXDZdhTrttzCWHAACyFFAWEUOL1CQ4+8dB5VP4wJWNcXNFj1etC3NptOccivoE4RlLhZhsSyK6lY7LMqjvw1bhwv3IRminPs+WfRH5qpHSqnbAtfblqQDgB8p4uEb74yz5xBnAExNq5USwi63uLDS/Q7gUWCa6gh5UAMyC9m98gtEeXds4XB+u+QL1WbIgAwEM5Lf1N+bfVz6/hhgAzkOIVglrSrycfCZn5mUlDZR5j2orwHWvDFcnn84dmCULAcPYxx7WQClQ6X0RCz47PTswN96Yfp6uo0W+Mo3I9U1Ri1+1GSyldu6rJCXod8UzXN1zwcY8NDYOIyOcGki59f8ELNpbQi4L3LPL35d2UW5Fwh2HE6tG5bi5G3FDQeYHSLo5bXn5lI9hE22RmLvNUV7nyrJgNdWjwHNRls7F29D6wvHd1Lrli74R1bpOgZAmObNQMK04zU1CUDZ1gU8+2xoXvhs4NOXNmk+TXoBj9bf2lN/VvdGkkJvJomge2h6Gkv4SMuD2xfM3/WkUarau+xMzfh0zBbxw7b3gOoFFIkw2SMkbffmGKDriQmJdfn75/l7r9IBL2S+iXcLzKR5EH/xIPzdkXGHHbVXND8Ky70TxqJjU5SZLuF+MOb4agwV69hrJ/rt+qih9bAYR2WmoaXaLqmS7cWtUhW392xVyRVkGZyv9jmC4hYHOupSFPES3JNHmSWIQDTDxClAwcocDOgd2wGKjrSgeSqpkL2uY0ChlgM2ZGebrT7Xb3cUnXga4zKs5B+cfNfPDqPj5p48Y1jFZ1JlD21BX5Sk/+r0beGbCrYxto5j3xzU17m1vvgQhAsTu4fCPS41rAr3IXc8smHCczO9LlZ1Frx6t49SNKRK1XU1Nu5+8YxxjEbIfdS2UArJH4b+JE3qJxrHZGKIuaAomJBLRDW/CTYKk7r9XG0W3Mp5H5c2XOv5htisiDwEySHYksi0P+bJHmqZr7Q7Z9ovnfIzB98Bo0/AdKYN8JJnEus/i4s1sgo90x/EU3wJrOUJfZ/MweGEobHMWc1+Ws0J8tjFhMNzghmDNKqJZgGsfqiICwAlNSvMiZzxzEu4IJAaCRD8uhU78wVLNW8GLUdQ4MtflQplfRvZvnSWyb09bWSvXpWQ7DBnDPU6CJednJ7Mx2vFmJmi1J3RnEYbqgcQnyXbml3727TUNTkE/E/S5lnUoTocyEj2f22b7rUnykylkHA/+abJTpi2r2Oj7biHt8hRNlYCglxyjZboRheAgqNE7ZOJW1DxcqwqB/2e0z6al0V8aFq7EmZrNgU/yfbfZ1u1fdP1aDnbAoTKLJfUA1N1EQKh5yxuD92iakEs9olABMnVbey4G+45NvOF21Fy7ZvKiZv0C0z+D9LPfPlSjkdDxFDoaN5h0RrmAP7XIdaUaD0QtfsbHgT5c9JEhZ2FBqE90otm6SIsPyvFR1nOzJDHz8t7Ej3Nny/yPnJ8D2Lw5y3337GjtwaIa161TSw65hzHBzzcQSJJiMMdMUppiaO4rDteS2cRp/TqRyVTNIXPOp0smCZq3lVb7oaKiQfpWUKlOYuArdFlCJkU1cI3zyfespZ0B1di0ZDAxGx7h9O84CBNP5tLgIEHxEj3KAiNAHZehrSm6an0nheRr1HcF3LVOGiD852B71t/I7ySB73tmgJNmesu4oCfsscHuEJHLipP40XFIPLm+dCaXToX6zXWT9JufEh61hxBrffF2BH7t0Rt0ybIDtUuCFRCrO0IbGDPJcaEr9DUkweRVwsifQggoGa43TI4RL+eSE3XVr79gKbU1pSGje1aAXdlS8FFx0F/rk0QfTFYYK+/+j4cvFBxK91Kf3DIJiLH8fAwapDKb/tzk6pqR8FmpHUNjYSYiP0TxJvzNaVolWsez4LoU15b0TgRXmJ8HwiLfE/yKURTNrODULe0Nm2ktXGeSNnqsqHz+qugnmObWMsx1znSLe/C2AcJXIOF1TWU3a2tAvLMOYaKTuvjT+Xsv/bSens+kw2Ecnhdf7v+7qT/0Bt4yHPidYXEIOTWiS2vGpPnLX2S9ByEeMJFzS2PboeCpDy8tBNjedWv8PEgRApWHNU8VbUvf6BCUdEDEMb9DJBt2dZjFE2J7klHL0YYEZUrTo7HkDV2ZL4Np3ld41xNTBpKJNBSAZC9IKZGWRMtpNsgKMzBBNjRATxwZb9Vz7vZViTY65XCJRw5P8dzys9g2PXVTGRbE5/9Z2arjC62WDTKeN7nFHj7cFmC8i/urOIWFWSNH39ngnJ7xWwp9AkOQupsLVXg9ue8A/BAq3frIJBUl5vT+znuKnzsuKGYZefA2CjXA/QANrkNvZL0/t9VKfxQyxUSBwGUvb31QisnbJqTcusr9NhK2veuI0I0YQAyWlB/kbEdJQufSnNw3iC90bM9YcBRyEoPlMwyTwqJ/brWUpOjagnI7PWj1lfd8SowHoKsTe1cKETKndWVWliJazvk2lG9RmkNazQRxfDjU0JvYUjfUb05ucBVaoBZG4dkZdKD6Jf4wRwYQ5znsgdSgay4XscXmZPx5IjuK9wutvcKZShcJoUMP7/Wb4iOHcvHmVuIHyh0W02vPw80NImfFBysFQ5VCsppy5n0zRqavQRRHfO9+RuA1hOW0rj/DR0V01bsJuHR+boGHD5eI7LPsb46RldI/oY9GrPQkGRMPY3hHaQYfkpKXM0qFAzM4VPvryO1CnquXr5diwau0Q+dwtZJ28wSqy3uBUZYtTW+7eTFL6gjSt5GbKGMAXC72TwIciVKvuDLPL70ieoc8t0qBCVuqufB7FxZ2IufAX5MUKudLywvD1c6SWt2gJa+yYOPrSNhC7A+g6VwuxOdvsH7OFMeIndlxR0UkIwNCDO064lAYZ8c6osakTUfO5GzeGr2HgFVuKQ9F+y3eaIhwGb4spHv1CKpnLchUsHUjELahLRLlTCrL7aa8Vw7NVtpAy1G4GGYV/H538Xw3Y7AfqErhhQZbEfo7g2ueQ3/M5C8tVZ49emRspXH+449q4038qsw4qU+xkBOULYdrIqbWxCvADbQx0LGlTJ+wdfrN+7ghZK9gfd5bNIk16QPwJSumvnzwYopfFYW3GpWymncCzG9T7jgzMr1KvuqKpR4vBaVDAEWGjrtqrAs6+ZDsoFdaVh8dqfoyTr5yH7t03RRnllS61JsyrFtXA9zFTF6v7voseMQc1GMpDIORD4p2umkyhxMjqTeiEkBYApY36+x2cjStGOD8BmfTf2Jvh2hSObdU0KR1Ha1LtzfcJzhR/FTQGzYNFv03TMj4bidu2DRhA9BEeOqKeSXKYxqwM9WRp+zOgEGcyAG6qBDB8t7fVgx5WcQfwviL7hv2jzWvaVL8ntZ65n4gVHV31l8J7Qhn4AmqaCbl5a8z02TbAuNK9JzalqJtystZjbMUOqhBnGNicqWAADg6d90L6lBreoGerz3+Pvi/d5r1Ls7aeZQeDCj3ngo+/Yt88f7iezjwZ81pfxgJ/kOAsl2xtadNRHXDywCew2Y5xF3fxWGUOeytN/E4xjv+5OQPF7zpQePs+sPg6Rv+FeLjLW1bPym6TdoQoBZaK6JU7dmoN31QfHwoqia+I+wnencTcIGzrp1M8dts4u2NH9EJY1w6yMNqnLQ5hFOh7OlwQdf/yM+t/RIghsoXaG52Wm2AO/huEHarL/XzPvI9qnScr/z3yp1IJICcH96HZYy30NqJDo9ys6MyiUM5Lb9WKKAoY0sBJHobznJAaFpocAQw6KQiiB1+7N4dQO9QShe0x5rjyh99hnpZNLgHxmgtXXLq'}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 5, error_code: '', error_message: '', detail: 'aes1:225d43fa:D8771cx7cASKxZFQNtVRXwBC58Q41qcIa3XvEX4lDBdwQPl+yF31Jpa/NO5H0rYiC67U2Dz66/pxaK1aG2GI/PwsImm1f5I'}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', seq: 2, recorded_at: 1736121600000000, kind: 'step', step: 'set:2', attempt: 0, micros: 0, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85hHl+2DoGhMWfdK8GXWA6SDfodG+MWVKHsHYbtCFwxeW1XR16ByIuhgXVnBLtgGeUjIRj9HAhetUBfB8VJbn5ebl7n3fjFYGPH4uDhn8UEoG4IBA+VZF/QPKPEEKC1TZbKaycCP4y0SLNE98hcWaaEdvRiKhcDieEaEOSGXoI0I8pwEOoIyd5i719Ycaa+Ch0kKLcEyvNbhf2c2PJufCzuUpvQNqs1J7X3/HDdnA82r8j96dGvgvsWqCXeCJtTxS0Kfwnn29mYYIor/GmXYsFhSxlDBtFvTucDRgk2/y/hOCInuVsFmOX9nmgpG8uLjki4qY61bJWFiaS5veKgVp5mj0A/GOoBHYpUP/I+INs4VOZVlQ5OJ3C+HZJ+5kbXHK9M0VoA+BPVLS0vqEo2L6i8Vmb5eHKBYVmVW6r3Va2wfamNBzISBTrJjhSbNfZlZPA+o+LxClm035ebM4YxpHYrg++ztZ2MUSpftFxY57Ad7umBCS+nsWZa8uiTSITbYl4lGglo9XY/ug8WuCSmbSx/JfiSRTAQK0YZyCMCXNac7w8ugO+Y6JDQ/j/MhRKzCMmAsSYl0Lcak90W7JeEJR0rL9WSRRdNKSe2v+Lwxrv7lot0GVeL7BYO3FXRf2XvQkgTbUBI6Djv840fbhIvkIm6BpCWyBHu0VcbIuk4jv61YoLOaLfOfSAvcCqMAU88k7SDAXYqqUMpTae98Qg6kGsZHuPPmAyMwjK1OedhJhhwc74n020yzh6mdKaDw3TNToDZleORY2lunqMKNabNS2AOpQ+cvV9Qw4ONTx7QjJdy8+NbgOYokuzpGIT2NtEfyWtvkh1eKcLWGLePVsqtnIonujKiEk9//0PSzUAEI5zI/cE0uetGX52Elid6gUISeEQmzfI9A3uvImyWZSghJ2H/Lj3Ao35hE6Ic7DHtu6aMxN44Zl8tgRPGvKQ6vTgOTibO/RcTZJJsQlF6AYjxfhQBvuc6St4UKiN2ca+CjsidzmTK5xirZUuJUE9WK788ghzbmY9P7XqQLn3zSpfyy8FkNoNyQqystBF9FmnS4EgrLE3fI9ZV4oNAQb8zthQYD1bxTgHgbw2Gd5Kf6Myxmo/fXGA0jsK68WEBCL4Z2L++IyDBzVn48QNT2lJhlo2qBbqcbw/IzQcJDvQh9culA5EXcflvB4qjzrF8LdkiMI0RAJS8SYUa/iVknoT/mLNeG1QMELgRentaXHiS8EcRyCGG4i/knLO2ieWuPW4hr0m2HmHcXBrMogDFHKWblJ3Y+6eQzKl79tONqa8ILUiyNVeb8tZlN5UHwN1AzQGMjLeKsQ980LZEj6gw4avh792ozYWXj50r/rYWCXZAb7WAyNJDqE8VwkZVKUAMyf+9LhmcLgxkIU7bqvT7yCo8LsQ19Dm2DynICIjoV7PK/7Rv9EbTU6HoILttTtY/hENmEKMwHDqLA4brznaVG8ZoJ81EiSpNT8E8ess4oMfIrgAFrDYIbOOTFBCkzwzv8tiomM5XrYRNQfjm1Lb1JXoK8K2mA5GY9n4sE4xgT3L+vNBLLL27px5sdukC+72taOj0XFdJ/plHrM3gpvd9ECgSxgz9+BuxsDVLTpk5/8Ss7RxpjhcmxgO+3Rit+slGo1kxDv0kztY/TU9iRR8YuBpzYkQ6u6ei3suZgi+fPxfgFXaRqMumV9xFSzkwgAERoP2diK5wM5a8Z2geIKVW/fxVeMkPj90uPOsj6eSxx8dscrJOp03IrWElGnJP2X+b6O6NEfjQmW5awj4l4IRvF6E+bLSFNzgmpJA/sGDt/QxuSK1U2x+ZI3K6W4j4PF8PWeRmUWew+uaWjIV5eCXBXO31xxo38/FaVz/VNMrLoWzz3M6BwQhECiAwtcauRQpID2iAgdSLHqv7WfD+zZJwbFrgL6PTanRgxWq+pT1jMFBnw0l6SW8maXO6l1y3P7+TDORENlM7MTvseaQ1IVBD8QA+zL1aF0X15yfb4pGJ4uIXrRGx5lBxYeH5W6bsytgVzCZH5DKPsHI5DuL1KS6SeUZN+vtDLhZDXc9AWmJ3c4WSPtuIpw0SonCVD0PkJnP3dH2oeJcb2Sk0MFm8NZ4QciiGwRGEgoDx+OBN80d5JcsXilY+ArvaJRTj6C1UKX+rH640pzUGqX/SWXGz9PtwDNx2iAT/EnUdCncOQTksvBpal8GNw+IUPfghw/5iBxrqhJTggMMarLNgKH6R5OEXi4LD/UZzVrTp0868b255V75NtCTQsfZGdocJXckW/yAKZkVkntYUJu7a0HZiJVcSfx8KqTIttCDfVMAXZEtUuVahWkPP36vABp8Eh0t9if1gY8x5yzTuSRgIhOCbm1aaiqJ9gsrM6MzSMw+gIHAtSgwZmC02xWM+AxclLy1rW8H2UV3Ubu8sxUQRqZisODQPgT9LWMl0hAB59Qce5a32lMoswCASLDoqK+JfilDihSV9zrzNWDueztjm5+e03uqujgS5+r65HP7Lk4pDx3CeNSnUoaat06qFvWPvRBuvEKbI/xNPUiBJd9oJCePzDKqDsQZRhdXjNyfQXPsSvNUYeGHQ67XuZBIIhHIAvsVzjfmkQ8KRXxzJ7ZWB/Ov2fdPgSshwMUpFm+rkRt1RiLhwtvmoAYDEKYQNbXdmTSMjYRJYwPv8OfXS/f+j07/Bq+bY24lSO5oA498P3d9yDuuYW090u8vUQd/Xj0+fgP4HrwSYS2/46vgxbgTQ24o8+uSfAE2SvrMG02NQgIz1Dw/0+n9kNgWjebHcfAXAs+l6NFEHxNQmkbxa1bp/aZYUr5DZ6EZRl52BLKlZvRgE/0gJQmy/YwFIQuqEJpXgEpGs3mp9FbJyq6fpo7abntNM6xTMj+LlBmZJH+g22nX5iOrYFxjp2BPLwfm6q+uUM4f0sBke7vdXtTCvK3b2E7NsUKG/SuYEZ/a8B+qpXRD5DHv2JFbPRpG6Pc863BY4DzqWMc1eDtzG7cj2KJDoUmF6onenM0Be0sEFLDMRauJjd4MPOMesxVY5SBlstfFv/XX0nzVUPGOL4kOJMkq6U6eYvQ9Jk74vcxcoXOvzGV6oQbwzMck3QzAe+8A44A5PmhTYyOp8um1yljXLNzORy3DYZ9KN2qkGNLShh28xjcbBXl9pTRyhXb/U8aSJSiBJBTOFXX0ygDXFPzDB3PHOd66Jix53oTvh0malt4zQCjyBacD5Q8umGixxzE1JCOV0/NcUkbDz7V6PIY+4rZu0XrAYk0mgJR1d4jOb56fSuj7hERsAFvG5j9QMKD/UBqXYQWgWbCLat9x3HZZ886T7w5wR/h8bd/6Nh/E9/DY6OIaY2rbdWNnpfxs2F5uDPUAFM2dJk+kv1ycWZzYGU+qZw4wRc6RVfs75O2IuCWCTSOCoFraZdo/eh56xjhW/vPdh9zup7ry089Ywn/efl7H9keTq2/lgLAu+cezYhXqbNRXICnkQ0lbBGZwdPILABQa/vvug5ERW9epPkPKZMW9Yb8e5Z/vr7Dr70I3Wu21rOMezW35XxwS9W58I+6FMjMdz3dVSktUT/j8pC8h8JNC61QbY77mzFrN+MPWZr7YsiaAHQvvv8btjZHV4XzIWOhEENP+xeF3eqt6t/v1hZbN1FIX+0LgRPmm1CZMUbE9LINDa1jsI5Xwq7DxlEw0gS6j6ORssDhtjCMUCQL3fWBrP9jkHhXelHEXURB6zY4gZNj6fPZiT1hkZPAlY6FcdjzprmL/009fEmgsuDkJlCFMYSfWfBcG0SBaPg6hlwKu5D2hbbEJWHI7MuIEom45Ak4oF7TtN48/SJdH01IYol2re3odRqe4RfiFIyMEi1hRAr1mXjiXQrLzGZQhtsW3y0Y9dt1haUtOAogG8L8qqBqW5pfAVptdMM5rd+5o0iD3jgrboUQLclO85Vw/Mafq1k8JNwl92HABGAA9nNJLhIfe5MfRSSRImEqgd8N7H1FkazmfFsQPJLYfRvy5LxK5eSjR/ggL2DfFzjvcF4MocBRYF12qBIeTzjIp3jbyKK5+6WeKYo7jbffK7Oi47cfeGFnumbt5NVhn9Uw4FaGyC/pZtBiIlC1ZF699ifEDg7BucJTx0gdmhJ2tvrkh7EmnKs9xXDENMXl7OfcmjeEuNauVNFvx8xF71uUGQMc7Kdayo4M2H0k2d7sL3LFwC0pEuuRaqxe6dGAli6KJdhcU9HoJ8eaNVpfcPTyHbEHV0WNQBjNOCt72mSCtHo1lYfyjQ/RkzTqiEFHMQL4nlrUgZqOOA6qRfCD1MII43Nqamh9dw7IF/vlE6JzLMEsAmXaocthKy2G+1SRv+oIFrf1sQj3rlv05SfKIxGGR0FqVihMHiiDmCCVufwZmaEqc7YDuywiKHqUVIW2tHCISX5BJLzEDEBmILf0G9VjZ2n7EnZTq5tUvshXbBLurvh1SB0beQ1XQYicg8NJLbSuBpYvobWxDfVn2IKOC6D8I7C2oRqtdJOz/0Rt4ptFN9H2kJq4pkYnhBCOX1codiM3P9vCAkN5nPSiMn0qmxjkrX8RZ2Btm0m+9O/XgVMkO/DfK4zfm1XbDHDYVBWvV6Mg8dZfLgBhLToaKu27FlY4qxKplAsjT955ClAHLG6cWcP9ygB9YNz400K5FQqKFZ9NCAkWRokwPRfoclaIo5y9ma1hjJoqfwkV7jSNubq60Pi1z9G50o8QWCn8h3EXRsqVFaWzGsu36jMVqz3VfFPrXb32e9AlBeZEzN+6HO8ohIE+MnPeuVbsaheLQe/o08TBGCSTDQDK6SDDMNAOmucG74RcIpBDRaUFToSxs89Ckup4mWSe+HY/VFLUEC8KiutLKyN4RpuppC74r+GcTMzFi6EsAJbOja31Y5zJ9sIO+WSWzr+vKjf4ES8CerZypVhUY3+scbivrH6RWZgo4imqlqgdBxHYv5HlQ4e4a52YHTpGvzJQdg1I/s6kikFtJCHAP6q2GOfzkJl8tjAwned5xNWR3T+M+bKXGX3WcYjfjPELBPsLBqk8qSe9dSXJBBWdxYBsX8WTaR+392O73JFsLFULQDNCWgI0Zy5AkEJ89Nvc6apiCT0sVrfl4YhdXKHqAMbunYYFLkajEt5/2ZkQL/zD+9lFWYbLC6Fnmyv9AETmBwR6D4mUEMSDvX9PsJkYE3pycDTwT7CVHWtZXs0x0Hom01pfldeuiMZ0FzSpjorFSDzoAvav8AX+LeWscR1BkwMXQl0NRGHnq19WnSGR5Gq8NKyCIvrb99leyi++97pzET552O3O/yFT9t4y6r1gr2hQwD82wZxaqZrQpPLHpoaYUHfwDeFQ3uLZjfbCCJwvawUfPQ725opyyoeKTvylsgGckRsN56StoDg9Myyln4dTIr17ZjV3j0OuIU3KXYab0GVuYU74nLEnF/Xu/CtRIlneXETxrkbzNb6P9lQJ3YGrKZVG1Xo2LoH8GXfdbCKxTOgQ'}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', seq: 3, recorded_at: 1736121600000000, kind: 'attempt', step: 'third', attempt: 1, micros: 14, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87oR6y/m/g/tUhPkcq0jB/VXJidvkfB/nE6e89G+WA5SyG4eW4GvKKxxr7Nr4GQAfrb/Q8XBI+Mb1sz8vqedB0Fdj2BIpU'}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', seq: 4, recorded_at: 1736121600000000, kind: 'step', step: 'set:4', attempt: 0, micros: 0, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84DfW++wVa+mKCkFJ0IOjLbAAZv5+kMa3voUWREBR9xyNi6V2c2badJdlQMhtcqFi8CoCHpxqdiW4G4YXUIE9wo7Jfyv3NSyyH1eWII5B1u952rrf2Ur8k79jgMeMchU9+XOfrBow6JiPZrKhXJHrqa2c25XbexTQMqmRxvu5WKsWFYsRwwf8DNIS4M/+KCLmeuvKqAvf81uXTp9N9Dtv4yBzuaCVUYiEWEI2ggZdP7RfQuLld159sDRkuQAgHd0bAEHZW+mlLFvHOvlKC8q2hCn7d8UXAIo0zZ5t2Y/OrAY8yD03+VsceyIYAxzclUoHFbqEOQcPIo+DouxcKD94lPo7Do1RKG9AuIk30WMIRbuRgQHSdunzzJAGojgFXNyQ8p32oUdSx5kZIJ745qJ8hOpX2WvTC8GXLj2QkxUU21KbF5ID28SMYAXy8pbrBZNXp/nmq3H2TYUslMe0YlG5DYAEZLCpbwO2lgbL1cIgy44yqEdWocL9w213JScs7bzIY3RWW2Fo9o0j9b03iQM5eGu53i8g6HlbvRcclm1Y+xW4iWJMQ7UhRLaoltL2AQJK7IDxYobQKCFqO2drBWezCUO/sP2hA7ojlD/FTdo3/5OSe4rQy1vvfNPGxEqvx7u0muDpbPd9nAcdiRoiaWQldWCyv/LSOw1Pn8DOyWWwlSLxHoP83e7tPKO7/BooKJA65N+5SaxLh2sMRMPFPiN2D0mtIe03khvOXqu4mHwjyOd+3+o+Ye4+JImm1wMt89l0YAUH8ZlNKuwvV9jCcS3da0vpt+2BWj0i6cCTAKuBEF6sAGKCf+AjUADZbIqDc6aNIEJwQVEbWZN66GA3DEEED5CVbYMU6fpizV1MRrKYnzWjya8ukzMN0mzGcO2MEyeP8Al9AIlHnd7ux6dRkugfwUVT3yN+ukpYbA9bBkDJI6vMumYPiKzx9wni+2HbWRdsVSvG/X3c3UgF/bxXYmv/me8frDlv86a3ahCPf6PmmQsxiGs29nemczC+Qcf/exF7Ow5wg8agNzcffc0CjIkfJH7QI1U0Fp3rnQzhft6yg3Y52PCH3j7lo+9Fc7KlGrKQzIS5JmgxF9ctHC7jTXlx1YUzL31lhiOmPH/1WSEL1w7CzTL+RbF9Ys6VYXIp7hVaYFEB9EijbJwWmgMsREalQSFp6lS1czbj1Cb1i5pf7N4TwZLHChiCl07brPIRHDFBnK5/BvFoswbowwlHgAesvc5R/P6vrf82bm0dp6Z9eTN8Em4bXxEEF1WlbIDTgEvMfgNXYnjecnB3IilwyT1lc9KIVH5amDJ8i2zIEMVRBsPJbAH5n0a6MBT0s+gd6I2tih5dgn5FVxXbYmaPS1MghQRlX7IMrgvhvSegI13XRGUd0PYAagaZdBAuTq/l0BNf6YkllqZV3i47pV6K/RY6VR+/9R3Ijll25FRLSnv0Zoun03cOiGGiTUHWH2iQuT8srz7GqYRtt5DlvTXjIa7TSVtgdcITjSyipEJqq7dBi5nm1dNdCVdc73sLIJMRKuNoflpWII5oF23+9spRD5knzy8Z/SHjFx+7+X7Sm0nD1x7ECLvOLMHIcywoLxd0UGhQMoNvbCMhA+wzJke2t4EarqIpTx2J+sUTzs5dOE9dYOOm6dISROabeONumvyxNwQDeQlC45QSc1G4/ulVdAecrmE6mz5IaknXhgPhimDaUG9rgeJ4u+4JxSSRO42Zoe9CgrwbrkqD/TZ6gybyODir6OIPkvwafWk66PMjRmPmOHjpBEvd9FU7QwZ+O+F1VBxAM2shDnZLwLLoi1CYyFsVaTXnvU+pvfSUxDywPvBEVUTfsJdhFY3mmqf+Nw/uaFSOO+LO8nAX0mA8sjyyNF+C9kB+jNjaLq26BhjBfpFB2uAtvzl+nkzKxNa8gdZl7dFL4NOorEDepYMQKFCQS21jhbWz3Nt1nsL4A5HbUeK0sWniG6mY/UUOXrXq1tiiDpTbwFOIzwEgVX2Aw3VZ89xuY1n00EGjA7ItSMaVDiYs0ZVP4NxlgAebLewFU4lAnOrUN36/L6pkTOJZlAEMWwj4Mvz267aLk1rNJFJEdCgejWyV9Q3HjASkSYQzJlohVIXhMMHnEpxQqruQZKJ+BU2OHpZJjWwA5KFNHYuftz9y7RFqdH5Rs0yERbweAfWvR0j0Jteeq5TagXSHRFiJl7FNx+0iQUxuJshT1l2VI+InNH0S/rYPk7wwZDaqeszKKtcYO/KgbkdAxoYADERjEvKcFw9mw8nKjjnxyrtup3InLE1jQz0w6X75jHJQ2AY/NWd4J/SEpPMp5ic9Sm5AxY6dGJ0Tt+IfvTyQEctrqKk/pepVKR1cvltdezuQaTxUzHkP/xDtzViOzvGNodumn5Mv0Bewblvgr5EHqsZ+RYybwOiSA26X31q8c/jtAp2gXcaKDx6aMqivdeJsznd8JJ6Gisn3JPbSUOVW1wO2r7GcNPR/VKmBs+08/AyXZH65bdyLgOng87oxJ3lxmZbhFT7EpqsBrgF3o0D0uuTi6p/BT6KLMdr0iDsqNwDENpJSMb6xNF8Oh6Xpu89J4YOchpyWP3C8cyPe+hoLPvgQIUlhMg8dZRTQuRxdy0ElfzfS06GxQYDoyJGXQP+a8pyWIiqZz1ybNh23wPVKBFC2Z0TMOSNqXomwh+MX0WuP2JYd0p5HMPbqXxsn3SaW8h5TF0DSZs7M2fxo+9s04mhPMJjq7WoYjdRcDOlXOAWNNIN0Au6uqHqOezrakSQsrLpLgKPulxBz0UQm5kjlaR2pfZKVB2S2Pn9BW2p3swO8HQfbqWOwshzajodT8GwQnQ11gmHAcJQb9sGyJ64auMbOTAdYu0/QUj1wcS8eNH/8T9daIV+YiT4nYXrJqX1tSSTrsBKIYR5OcVKXVVAxs+xkFEqg9p7gANFHZGc+c+V8vBLeZVJzecEQ1WZSjX3TFYS/dKH86TvMuZdTjT14zcPMCpD8ylJQjh9kFBQvqT7Eiim2VbkWrHnkSSJ7gylFxNdqq9ZoCHUrn0mLdxA6D7nVW5pgh7dtDgV07FwvSjDwh0DIevQQNS6yvAgg7gBgGH2iG4wnTc111Bj/J8B24l21TD/oEo4pMDTTybNrOc/3h7iKRw1oZnfbgY1MfeA+mHr0GJOWMVlx5xyD9gVFxeD1PfesqlaL5xLlwxJ8+EXmPibu+c3CrSo+bgJhiUpc1bKBoiD8gStwEgT+gM2g5awNHT7/YPqCwA5VH6WkCPRMG9fvCmYlNZanI4p6Q+5VF9LzwbuvQlJOO3u2BIK1dKPt4sU7rY5sp+PqhhO56IMbk4aLKlRstnS/D8GkrAsQFeRfbGjcFxunyJuqQx+KYZiBvlAtJjDID/G+ToJ6wO+p/aF+ye8gIFecIjGovYjuPnEYTSb0QMcKuFHUikJJDX5+bRXiW8PZUvxB1xRoOoPHve67ObPsfeyFNUCis9G3vZzFWKyo1455Bsft8uc8aD7p371kSiM+3kJhEH8FiZwUdzLs6uwvfF83EIcI6bftjsZG+o4Ffs2S7Bl+lCmyl8S43v/RZXUTMw3ApHPwHh+UEy/eFhhONRspMbyhQcJI9dfvxynDjj9M2725IAZb92zki8JF2GFQLAu8t/NvkuiqlnDQSSAecEtRkSgDYHAVmmLIcKAEz8E7uAzC4dF5HFE2C8jFK7in59AaDDQMyAisWUbAmAd04aasszRJ9H1Ie20wFmDuOgJA+JLU6R3OJyGZCXyy070AwtrRByEv8jZqy4kMoTI/mcdEvLzQE5SKOi2Kv64g1DcXSdDH8zVS7FLHNeKTNkBgeuRF/RV0s07wSTlcWVI8AggxKWIC1slIfjRIqYBnO6e2zst2X3r/XhuEBSxxS+KEv7N9IeYXyRSAlk8TlYCINUtFZbp8jrw8xvROmSh1LWm8OwE3r9JrTU8dv0uqSajWjH7LTWAS7kC710xd07108c/9wD5nqmi/GvIkzcyoxbAIshv281VmLan//gevQdjtl4Aj+WQakr7Ei71hxvqb699OtYrhglILjA3OIfXFfseEMWFODGLgooNTsfsmHYjYwX/5f+Sa4WgeGMPC4A9hN3ZgoDUC9fZ4cXcU9KiBusitVv5mRFBHq5WeSp6Ymt2EgiVxLRtwR+BStyLpY9Z93VK0xjLspcqI+aR6jCPKxvBh8VKpBqNQHsBeWA0oZQ09gGXijH8eHlC1I3mqUpJoGEWrg43zoU7qOR4LuKxQjmHk0EiNa9zrOzkhLmFy/FNlCd3o83P0hANnWkqC2HNgApdcYOSe1hbTuz0MAxNBwKQ00iavnaBbGnnXFLZaApxCAPp4LMwgj/T0FqDGwLvI+VG+uWzyMUBxeqQAxAZqy01mEKwrYGXjE8H/eCuCRK6SbkVbL+4OuQk3Q8P54t7wA8K2sSUdEZiAeL1ZlmyhCZGQkR9WgrlbnipW6JrLtIJJFuk2Itt6uas0AdKE1VCk8dXYmv9UoHMVKzMfxkaH37vPKPoy2OFUl3T7M2ax3dn3atc7f7nMc59CUvCSPBQmqLOxwsVcVx+X/5zo+l12Nojyv1pSeDt7fwKTbrEtGQ/FaWkotgCy9JvmG01ZeEAmEwCOyTGFy58hN9sWaTwbDFTix84xvfEhlgJlvFYuTUe80IBJiqbDIIoFkVElwnYJhv5ZUQjF7F6Dz0H1CNYZZ6Rn9rGwBuK9eCz1RDOsE0ADvYivz1ww2eY1/9eTSQSiA7wcd7jX4lRyw6abIikbdz45Egm5ckfe87ltoOE4KE+7z3OYiGjMnTZ6Q80jbv75JF92BUHdPKWMA+VlAn8V40HO++Dr6w6RYXaQcvW6Mby7dp18Jm0DoTAKOdL/iFWK5yyp2zwjoe7dzjpKINUpz5xLNjmFz8vUUYHGC05nqOaEJjcrSSQwhfhuUbGMnWt/a9lkleyAeZ6xOuf0CTXFv3df88n8sqAibgxYT+hci5CgpMyr1oNizf+0TXhNF+ggk526yLuZciL0kS7DBBNx1edj20ZgC6oQHlIUUoB8qO06M8HSQESV66ZkNWFTN3TEA1EyeLwTRv3Gz1Oxd21uhcEz0BNP/qgomgQ4gi0/HfbS+OLsd8UfEcre+PDQ0mB+hJ/JPsOa9ZxjdMQnLuoZlsb4EFrjlov+ZsDp6Lrw++zi1niJ9vnOqPWnCiR3TZjiVZKK0T08f5u214QudubRNwAQqTt2YqVo+r57rNH07o1ENpTiMvDgzV7mSSN+BVjYcykh/ztFDUBk5Do2hvbzHllVs2MHDh1xnz7pV5OcYvxINBHr5mksMhE1m2dvDiWZuUY9qV5XzjX8+DOxqWtDTrKKEiLov1ahis/5ROeqctYNAIYuE8ltq88GbERG0gi04wvH4LN0YziBOXyHL19LKGPv+AUXIQAWzrhrVSmPnmAXSXXh1BQVav4kEA1xQByF0WDvgEnFIR'}
- {instance_id: '06he3gfcr9vdj2g3ga3dqdrrf4', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: 'aes1:225d43fa:D862ZMbsrM24tm/3w6t3MsIkV+D+AB2gjih4meK4Al6Lb9EkJ+2C4U64s5TiJyJIM1LUpIEUKuQoxM/msS52yABmze7fO0BP6hhuk0g/MMSKcfA'}
- {instance_id: '06he3gfcrdrq32223bujlcptsg', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 5, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84Tg7k6J0oHdJWEpT/t5+QFs0iT4jJaTuxJgWzSvpZY0VditDbUFttKOk5EfnSkPWYi/r2a1Qs55K6f7yVz3xyYvW7rZIM'}
- {instance_id: '06he3gfcs5qov3qqrfaubv04rs', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87z+tLzYCnfVczDuQZ9f9dNBhje3OO+hrRzWHGSa7pzzyYbiSkHHCFKERdEIwj2n3r42ZAyJqBEM+R2zaOBPUae0plTkrE'}
- {instance_id: '06he3gfct1ts59ee6gfbshbmvo', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 3, error_code: '', error_message: '', detail: 'aes1:225d43fa:D866FA/8wcMrg7Te+1EhE2D+WN2pt4XxFXf3j4A6zuXV7xYccOtyurDYwT5JDdQQOQIL1DcBMfMlT7CFCMDKnXtLaXmbnLM'}
- {instance_id: '06he3gfd51phn0au3vsaj9mf78', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 19, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87Uf6RQpfqdvfbZxBKoGX4ui2do9jg2AK5mirgz7PhUOxowvVc1Pip7zS5XtTtXr4Cj4Xc1rO+O2m2VUwoBb2E0Trl7nNE'}
- {instance_id: '06he3gfd5dqlf4js7uhpt8mkp4', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 17, error_code: '', error_message: '', detail: 'aes1:225d43fa:D84D0UR28c8+UG6ejaTDhOTHynL2SeLVSWAwRp4DI3jn359wpoqtwuspNpR4s5EPQkinKCQxdrC4HiuLWOYzSTcV6lpJqvc'}
- {instance_id: '06he3gfd5hpqr5qmpfcdgrvo38', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: 'aes1:225d43fa:D85+Yfb8wI/PnbjAw1QJLjYSp6FyfNbtf672nWfuzkwGossOcy1n7D6xxZiMILNyJtMxrDjBav0x7mvlbN1EEiP/mfVPp38'}
- {instance_id: '06he3gfd5lo7t8p02sgteuoat8', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: 'aes1:225d43fa:D87Y0Y5ib2qJ3gRU/aW7dQQ3dutB8ILHC7MLnIfQUUyQ+tkQut5+NYnpUefiAqM+1HeupOCqvrTSm5u7uhcOFcRfvip0DUc'}
pawl_index:
- {id: '06he3gfcr9vdj2g3ga3dqdrrf4', name: 'item', tenant: 'default', match_key: 'ODhveN0jv8aiCwSZuQ1iug', created_at: 1736121600000000, is_sensitive: 0, shown: 'aes1:225d43fa:D85605O7KNd3RLPE37Q1WmB5NXzO0g1wfOY+xul+aBMdNOg'}
- {id: '06he3gfcrdrq32223bujlcptsg', name: 'item', tenant: 'default', match_key: 'ODhveN0jv8aiCwSZuQ1iug', created_at: 1736121600000000, is_sensitive: 0, shown: 'aes1:225d43fa:D84gHP42qxHK7aKX2fKNKwNmuIvndK66vxBGVZYMgIftISs'}
pawl_instance:
- id: '06he3gfcklt3f31rtlucju9etc'
  tenant: 'default'
  flow: 'doomed'
  version: 1
  biz_id: 'told'
  status: 'failed'
  current_node: 'fail:1'
  retry_times: 0
  error_code: 'declined'
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '8a15a8de4cc9166d'
  parent_id: null
  owner: null
  revision: 4680332730473021408
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D85bECYj2+1C+EXCTf4EZSgRnRrBgMZExfCVarAd2OtIO3czbUpXM7U9u2rEfhDMCamfDxbM8I8fRFKX2SjHAGh+6ounmy77SO2W7b2AB6L6JpTyYllwh1vJa1/AhQUEEuZmJT9R6h3esR7WkID7gSzEqESTEiPMHWm83ffgIXrOtEpBAeNFRiahUIypy1wCc3w'
  data: 'aes1:225d43fa:D85odh6V8wgjjzbXSyYQKOSkUpM6wC8mUJUUKvPTdzs'
- id: '06he3gfcldt11753q063l5kuus'
  tenant: 'default'
  flow: 'tell'
  version: 1
  biz_id: 'failed:06he3gfcldssvf8i9tl36mggjk'
  status: 'succeeded'
  current_node: 'end:1'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: 'b27746024807c9d0'
  parent_id: null
  owner: null
  revision: 6426228186085315100
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D866XR5BcECRYQYFDdR0GgN8G9rdPQh+NsC3JmlnHA5LnT+h+vJRq34yeB0V+HLjFEoDGCkSZtI4h/oN897L6QBhDLzCj26RFJc9tHWXgw/NGig3pPui38rrB0XGb8zlXsU7TWobj8epjQViJkv6G0oOYqQ'
  data: 'aes1:225d43fa:D87V+Gf1n86NpFiCuWb//Z6sdLqKHqvIP3PjTGlNJxdeL0dq2EYH14/acLgxxX0oWEIfExJZeVPOgz4BahsaMIg/r2cdKDh3xcACmyjkxrswUP4Vrwc7Bda4q51HxoxgWOaxLxflycG63hBLpUmm+v5UjyO2EuDgPxybmU7V38PpmvhKnk4U3D2CU4JERNzYlSEV1cD5zet9+ycbf3n45jwXzF8aHRNUTdAk2vTNh0XrOJW8QqzGC8pZLUyW9Y/ZenoIwfnyNYivlacT3o+drU0Kl3XQ9RuQGc64jQhaRWtChpMBcEfzfm4ncLRJYoajAMc9PJ3/n1jomfNCMeBLbkMDnmXDYDDOfixQKD16Wqw1f7xnTvh/LfYI1MXrCWTRAVkvSLHu2ftpPvDps8Me6urrpdFibXR3yrz6c8ldvXel34vS86MloASKwDSqlXJwhLDEYqhRmTOF5vmZfB3LNTuQvRfZaVmYkYMPdr1Ku+33fW+Sz6umDQ39duiZ8X3DGNgUuIom3UPjpXXPQ04jP0Aj'
- id: '06he3gfclhri14b4o0ambtkfo8'
  tenant: 'default'
  flow: 'tell'
  version: 1
  biz_id: 'ended:06he3gfcklt3f31rtlucju9etc'
  status: 'succeeded'
  current_node: 'end:1'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: 'b27746024807c9d0'
  parent_id: null
  owner: null
  revision: 3355922477505466107
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D87p2REdkZmsKpWm2UDjQ6Gy8UpbdBvsVU07npV7Zg78Cq6P1yGzEVzqwcv6KIPna6O/LAeJdBOre7Ik5klaHiJ3T6qqaJ+yt26lErsFwmGx3XVhNTBSdBd58pdmsYT6U6mmImLuljOntXevUmvopAqBnA'
  data: 'aes1:225d43fa:D85DlEV6jBIIgKJxEe9WrO3uvXNq8vstgUF7ZfRP0o+18Chxx5BVZ5n3IX47uN8/mfKKOlCo9jOy6fY9Cb1NnS0o+kOvkKCDkmR5K8oIV+ojqeMlcaF4Sf/Wv0U1EZdPbiudjVvlwMOIvcq8a/YmYaE7Y75L5Cpw8+2mN/NdjwBshXGgx4eFoakRZIXX3dN6Q23fo32gdxfilRFd4d4fedWl/H0Qo+K1TAteqT+/MekJXsc2zgcMQ7CW4o/bTBmBOPyAPWQ7rdovuqEDQRrTzA7lIfRfYucbtcDnJF/nF0LbFUB6cRHoDcJm6IxyXGwskOb+WJZ1g/4gE1sxg6Ki45PXDsNph0H5Ydrh+50drfIok3SWpd3faHH32xaIP2KaadkULj1OCAZisPdw4nw5zE4TrWl4laDvJeSgKrYmUGjhlkjK7g'
- id: '06he3gfcmhpbh1ban867l87v0s'
  tenant: 'default'
  flow: 'doomed'
  version: 1
  biz_id: 'tallied'
  status: 'failed'
  current_node: 'fail:1'
  retry_times: 0
  error_code: 'declined'
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '8a15a8de4cc9166d'
  parent_id: null
  owner: null
  revision: 7450766339880430358
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D86kMtO0foGiu69/acKYOqPkc8wDmD11WOACsogCGeiKEeVxtJwqprR2yDM6NiH/juL9+jN7W69NWZN8LJ2csuv7knC2nuFSecrJreWT+WdfwEZYcThRiQBTuuaG0U6vutriDSamTA8uEYeP8Cjlh2NHmblSNJILWbHBkXVV6X1m19n6aZothILhvcwzIpbGG8c'
  data: 'aes1:225d43fa:D86A1GJof5LN+KKJM5N4vMKriH8sBLGPP+FOlPxtSag'
- id: '06he3gfcmtvbp56he9ordpjl2s'
  tenant: 'default'
  flow: 'tell'
  version: 1
  biz_id: 'ended:06he3gfcmhpbh1ban867l87v0s'
  status: 'succeeded'
  current_node: 'end:1'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: 'b27746024807c9d0'
  parent_id: null
  owner: null
  revision: 2155201602792515573
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D858aJplNQ98+h3Bwwg9wMYNg3o1q0qDvbpIym9gZusAE2cAiUeqTIshQ0yZ6q33DOonCnD/WWOPQSDz5Ird9KeFNvARY2+qMga3LYrjs3Dnz0s2FacsxN/OQ1FV2ehrI8mEai9+ki1ehTWiFUUXCAXTpw'
  data: 'aes1:225d43fa:D87yoJueE5bSyuQGSZn9AZN3hRLIEg32wmf9xw9KbV7F9pImzt10kSgiVz8Ug/r9a+yelvCb50TfbbCCNv87Jj99Jwu1/WDmpMU49H6ggbmSONSbPW6DPMQmVkUW3Z42f+3qD90yvOF44r0ad0HBPye7j7PpkA2FstR6Tev2oOwedQ+mXFpI2TmaqFVMqS+VsSjEY+s7YwfUBM71LTZ09LxZrrlXA59h6n7uMNLDcZ8NjLkTTgimuTTFde8D0kdego44VaApiEoWztBNhUVUAmND6G0ZTt298UZpxsXj9/hJdzG8VXPITd6hTZRdxVHK+FM+LsmOcWAOCRKcezkDJoRrb/aIQJ6OjZ97IlXJ9OslGIbULY2OlzI38LNflqi7+R7xWm3UIwNPzGW3nmpqYEOLyF7mxwHAYFBD72Ze9L48MvT6M3PqKA'
- id: '06he3gfcodomhdn2uc6d34ti08'
  tenant: 'default'
  flow: 'go-line'
  version: 1
  biz_id: 'ended'
  status: 'succeeded'
  current_node: 'second'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '1dfc9b2e58a57c92'
  parent_id: null
  owner: null
  revision: 2211895867218813786
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D86tNIAzneK6mjBrsKFV+mP6DEKMRiMxdRKCiLzcjx4a2mvFxxg+iF2s9lW+YVhj8+Wa27sxQY9a4UtH99mLd3nteyQJzqSJ2o8RbyK0J0LeTyx/YqszRlHVodEvFFYkwFOhmo7bZVA6'
  data: 'aes1:225d43fa:D87DsNWbNI/zzuMS+vdXuvxvoq2l1Ue7+9huapVrqZA6rdg71V5+pntBWsag4NRAMPCyY5VoETrPOOSu/yE62jRT'
- id: '06he3gfcohrol1mfdmdpkr061s'
  tenant: 'default'
  flow: 'file-line'
  version: 1
  biz_id: 'ended'
  status: 'succeeded'
  current_node: 'second'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '2c57b388e652f3be'
  parent_id: null
  owner: null
  revision: 1530553773509850509
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D873KOQwqnLq4WcBIHnKO+JjdSa53lKc0Gmhqm4vlJvqVbkyWSV/GdNVFUKUwpFaWlIKV2OVimwOOSHwypZrNKptBT+wKycNi3NpJREiWtAv5F2hLAXUv2aIJYy3TaUd5svd5cMVfvdI'
  data: 'aes1:225d43fa:D85MfQLfjokGD3ApRHxUXv318Z51zpAoMAQTGF45ORiktHP3MC8v1N+jp9DNA7ou9RmnJLq5rtZjdbejEhIPMI2W'
- id: '06he3gfcolocr9i5dut4hbdmtg'
  tenant: 'default'
  flow: 'go-line'
  version: 1
  biz_id: 'delayed'
  status: 'waiting'
  current_node: 'first'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736136000000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '1dfc9b2e58a57c92'
  parent_id: null
  owner: null
  revision: 8349153843901204428
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D84VUe2mH6XehcHiA80mU3jHKPVr1E2AlEH9WkkJutBAWhTe2Kp9hKX4EiCjqzO4MkVlFW1jDI7AfDAw+VJqWfGVewre7pV4GhQwKV/Nvy5Q+P21prNPW0YB4EltxML6yjdubTKe9GknixZY'
  data: 'aes1:225d43fa:D8483uZWp8ul9ZWizMv5idx4CyJ8NMU1jmS4LavDypc'
- id: '06he3gfcolrvn9pm6hirsv21tk'
  tenant: 'default'
  flow: 'file-line'
  version: 1
  biz_id: 'delayed'
  status: 'waiting'
  current_node: 'first'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736136000000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '2c57b388e652f3be'
  parent_id: null
  owner: null
  revision: 4366345890273503455
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D85WX6cWw2NyX78u2SGCnChDS/QcKEMCg/4W0jdoCTqOPU3wr6W6Qa47ILTJeaQr9e4faKofdrXa85vgI8l08edxjWHNlKL6vm9JzaOIqH1uUbtLzYfspkmE3DP08Oh+i5orsS+U1Si2C4fS'
  data: 'aes1:225d43fa:D87Oiggu+kuM3vSXasiStWTCo7Ga/PL6IWM1NDHIxn4'
- id: '06he3gfcoposdbcaisk84rk1j0'
  tenant: 'default'
  flow: 'go-line'
  version: 1
  biz_id: 'retrying'
  status: 'retrying'
  current_node: 'second'
  retry_times: 1
  error_code: 'error'
  error_message: 'aes1:225d43fa:D86VZgmFhCE71+3yf8barQhC+AlR5KhS4SxkXHhwlg+h7/zHxDMi//ZO3pvXpQ'
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '1dfc9b2e58a57c92'
  parent_id: null
  owner: null
  revision: 1124182531478116840
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D85UcDtFO6hFuKVFTlCoa1qnv/IlTFIs9t0fVIm4abWfwtbuYuOvLAn0QR/Etuc2Sj0xgkY78FtmDC0nVms/GQZYF+LJLeywxSi2/WR3LP+i/MgJVo7smMkqtHBLHwm2z8IzgI8OUWh0TeB5fc6TZjfl9LlGGEf77NDd6OHfjA7kObPgdoYhP6wW1sa2ZN4OcLqDJVQNdNRxTX8PcCmNBeP4HaMybvO0kFZoWpTT6bEYNc2YpsNMo/hne1bVQeu/288iSEbxuepPxUmplcRQuRYXGAy4UVZX9OqrCg0Trvd5FcE/e9sVcc6Rk6OAgyrWANe3oV9Zy6VOtlLfiJntI9+u258mBalzER+g67brQiS/0b3O0cqYZv5b9M0Dmk7RwuoA9x+uExIm8zGHx1BEamkH+3BM6g4VWb/3ytlZkIp8y/sbong'
  data: 'aes1:225d43fa:D84q20uoyrou0f2e/T067NYkObPgGW0UMYGvMcGLLPs3eV8UzAwM/xe9k0OjUNOg'
- id: '06he3gfcoprlp5t9i3g1gifdko'
  tenant: 'default'
  flow: 'file-line'
  version: 1
  biz_id: 'retrying'
  status: 'retrying'
  current_node: 'second'
  retry_times: 1
  error_code: 'error'
  error_message: 'aes1:225d43fa:D876MWRNstLeBTPyhqub1tCTE/aKvDjlhHv6ZMUdCvMDLMxAfUVs2uW62Qkkww'
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '2c57b388e652f3be'
  parent_id: null
  owner: null
  revision: 7006775529125169031
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D87ctnWB0kAFZ08O918HcXg+DQv9RAFBDm6ZpHmqWQdxm3754GFurn/tJOa0BUWp6O35W8rbSpqQenVNvW+T5shG7kboAY6u/5Iz9KUSaf65gKaS7911uHuo+DEgOLBAtFd/IZYrunXL8AoiytMoPFhj+/NQPcc9R0wwom/1uh+BkBVK0IZHhwYQAkMX62TE6mtkYjrvUNwvMxzLn1UrElZZs0zjZ+8+G3qrzyEBgNsC4FJ6FtkCT9NnazXOoj1n2REY1tvhJvYFIs8SVGYuheACZZwCJ/sQtbWD0UFLzScdeEgqFSVYpnK7xe1jhzP0FNajFRbDuqsEgPsdIogmLtHmAOBvIcIBWqg9vn8/HG09inhc0lOD8F1AKig2DJhpkCCQgAQHUL7jq5ccS/HUGhJLdsQbuA7y+azu1KFne7doSVATKr8'
  data: 'aes1:225d43fa:D86rEG3jOTr7YMbhNqqIAHiy9k1BzgnZanoyhWbpEfPhpb/piyqmTrlpmmHA8LSu'
- id: '06he3gfcopvj1aidefg63agen8'
  tenant: 'default'
  flow: 'go-line'
  version: 1
  biz_id: 'large'
  status: 'retrying'
  current_node: 'second'
  retry_times: 1
  error_code: 'error'
  error_message: 'aes1:225d43fa:D87P6He0sEUudug01nM15sHugPraGIjEUd8URgA6voE6ERKWDxfUeYD04Ow6xA'
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '1dfc9b2e58a57c92'
  parent_id: null
  owner: null
  revision: 9020662378424446555
  crashes: 0
  has_parts: 1
  state: 'aes1:225d43fa:D847lG8ryH+lISf1tsioIcw5TwxIn9rnR5JR19D4m1oVOAgTpFh6etUbP5DuDvCrBOVdcl9UIeyCf92U43GZs+lpwqHvqCP+R2Nuzbd1MIhnXeFzRf7u2dupDfI3AsQK1VDWf+v271ojLardPWWPbUF3aViL1VC2fJWIt3azsyRiYotJN1LC11Wr4RK5bSCBAdBMFt0Z5KycZjcDfd5vS3q8Ifh5nQz0D2xffD8BOyK7FbEbjj2z3yOu4cZTgNTWLR3A6bp2m/3S+i7s+iIKw/6jTHJkxCdSq9DTmDsI1Qk93H99GEojSGR/yYUwK9ML3XoXFD72aSmh4fL9EaHBpwjKlzZ2FvOuw6x8Ho7zd9gncIHVaGGT1Dw3gpafXnkjA6SeMCGZKotT+4FWw7JhX8G5QRceIT3+8AcOKP/NeK0nyi8vdoI'
  data: 'aes1:225d43fa:D84qReVYDeSyIbgdiwB92h1koU566m7g8QuW9JiCeJmWkEQncLQu4TcQGrkMTzvY'
- id: '06he3gfcots8t3uqidr4ipv8ts'
  tenant: 'default'
  flow: 'file-line'
  version: 1
  biz_id: 'large'
  status: 'retrying'
  current_node: 'second'
  retry_times: 1
  error_code: 'error'
  error_message: 'aes1:225d43fa:D87SGlybYK/WBqnyY8sIshKEQhTvjdKAW40Mvak7cJCTkFVX3rvbXYu5UFpERQ'
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '2c57b388e652f3be'
  parent_id: null
  owner: null
  revision: 7953855444606140990
  crashes: 0
  has_parts: 1
  state: 'aes1:225d43fa:D871Y4YYVtpix7o9Q8i8JBOqomrSLPgGlXSUfM9DyFFlOoN3exaUndw0svqtRjlOyIBbaO3Fa6kKVso/HkIJyiNq6VBKMBxhqXL772OHETBsgsKVMWVjojQPg/76qAmW5NBpIkhhPzoz3OatVzzd732PpqqTDWn26opFh3rc3YZgGFG/pvKS0xjsNkEw8NVwVBiaArOdbFr8UvBgnba3X8d9sKVJZyIqRI2AYAXyOUM5/OY8hooQoP5dkbFlXqKO33Hy8WuoBanWE22W4gZIwW0AUj68LzA1S46E9tsrxE5JUwHcPxKolMNThe+MUTkrmURlSWYkHEvXAp6dmFS/0ylooJgK6Phz9CfAiRsKsYmrPIq0vXIHNQRJHnLZNr765uWwrnIEHHpmiLyQ2mMKLfjQzV3sH7MyIsvZJo56ThgtGjIK0is'
  data: 'aes1:225d43fa:D86H2NkWN8T6X8tJnCedlCMjXspbpNtQDumBSIxr3zRLDdo9BwpjbjXZKOVaGmuN'
- id: '06he3gfcp1oep14jvhnmc8rlco'
  tenant: 'default'
  flow: 'go-line'
  version: 1
  biz_id: 'parked'
  status: 'manual'
  current_node: 'second'
  retry_times: 1
  error_code: 'error'
  error_message: 'aes1:225d43fa:D84tGsOLbibr9cdeSECgXf4hnwkVNHRv6VzW+YJzfYfpRzjiPYABsQtIa//jZvEKpd05'
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '1dfc9b2e58a57c92'
  parent_id: null
  owner: null
  revision: 7059392343305106840
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D84Lb0GexroXhFQhnhJibbVMV/mKeX1Lco8RyjGZ+5rZrfnxAn25Q26X23FeRyCpfwkkKxnYW6nFse6amMOclm/yws9dRfFaUbzIUXXgs4rF3L/3c6VYRJ06Q4re8Q6p/hq3QEzgW/Zyrpm+Ve+E3bPKmjsXTVKgThXiF1/WVZ7kKfoGFumw/+Vc9s/almX3pdZU7O3kbK0kddO1hKkOe/LRpGL45gl0ddcIV9j0nmlw0GAZG5AotbBnivTL+ZBPgbtC6LAJQa6lRIRPTExaV+xI+Qi6pxS/+z7RLABzkvQuZd5xuQHshgvxK/PMrSX2qsm3FycSlFocoij3KgZRtSAhRJxyPLM9YbycyEfNHi0K/yrd6uW19ycPBYzC+4UKFfUEzl72sKCVYXYSy+5Djyk'
  data: 'aes1:225d43fa:D87Mp+qxfzvCuWDrTJ+r+BoRkug65vW3TOo0eqv7zcKmDyCNgurGvglBl3eBcvWe'
- id: '06he3gfcp1rmdegq9qr5mo673c'
  tenant: 'default'
  flow: 'file-line'
  version: 1
  biz_id: 'parked'
  status: 'manual'
  current_node: 'second'
  retry_times: 1
  error_code: 'error'
  error_message: 'aes1:225d43fa:D87pcp2fIMQk7ieu98mJLW+L/zrfyQAiL33gWPtz16tKf1To8FIq70v+05Bxfk0X8UhR'
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '2c57b388e652f3be'
  parent_id: null
  owner: null
  revision: 2984709408418536986
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D87DqjWiJj3yHNYiiqLIbApJB/T2PB4jbuP01GpixiAUWTiexwO5eD38SD3J2J5mmWnjkIhW+nxSA5bbfq/2Qb7RiL0u8/DlXZVSY3+9yQeDRoAGGue22s/LsVtb1Ye2m/bxy13lMjXYgkuWwdlt/347m27NMGUudNYh6XjkfeN/U0O53MBdawMZ8WgnrZULnQA3Tj1ODI4LHQEQ+d8n7DizhcW+znI+kdcKlMGkC3M9Uyo1dPPSHuhPyacnySWtHcXbF2S0LGBtUQxFxiWpQWVommH97XdnIpUgJMtP2R019DDzwrSqRSDBTUwC3IOmlovUNZxBNUOTSVSCHV9Bh/EoLSZU9cMSKxetKjcxNKJKxqypSxyJf16xaqvwOqtbvQZRqyomapGHbgvkEqPvoLQ'
  data: 'aes1:225d43fa:D86KmySTOfVCQMY8pTI2WraA0lgIXgSDbDYwaQiwg+6RuHx1swzzuOYSBMi+Vc8y'
- id: '06he3gfcp1ug3789vj61tmmfus'
  tenant: 'default'
  flow: 'go-line'
  version: 1
  biz_id: 'bulk-repair'
  status: 'manual'
  current_node: 'second'
  retry_times: 1
  error_code: 'error'
  error_message: 'aes1:225d43fa:D875vfD41pKQPAjFmRI4rsCeLwQqP9tLZRg563hDdHTgBoyWU+Pq0hmneLhrvVp5yB44'
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '1dfc9b2e58a57c92'
  parent_id: null
  owner: null
  revision: 9131408784935262262
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D85VkyGq4+UI4dudTrheO9US4XhP6oA1S6ukMEWhXVxqciZx7+3i7+7MXrSgMgzgRW0Hh0c/Fj5VpDMbLTU/E+mKdVz9/9kvEzL2R8utx+sQ055xGqZv82sL0mfd+rbMCddpeH29cUrpOcoLT3inlgm/DFRZfp3gcbOjkhI+UgBBpg7K/Iuut1OIxaVew4azI8AJOACn8gUD5otLit3/6Qv+2IjFt+ake6CNUAx61xDavBDzDNzrl9VzrkyThuJSNIVAaWXIHsPcqOf/YwtzLWT5g7+oY3hC5oBpKB6pj19I9xes+H3cDV5bn7uAXEac0yQWmqbNkv7MvtNM7xq1TUBjApIsn7YGP2Db7nDtw2WwqheF2vEuGK+momn+A9XynFEZi8EOC50xHztmUb7YO9A'
  data: 'aes1:225d43fa:D85Xu7fGP+QrNUKZf8nImNzOiKjrJ8st1rkwN8VtBY63krnF9Rk9FieI8GxcUxgE'
- id: '06he3gfcp5patabrur8vcq9af0'
  tenant: 'default'
  flow: 'file-line'
  version: 1
  biz_id: 'bulk-repair'
  status: 'manual'
  current_node: 'second'
  retry_times: 1
  error_code: 'error'
  error_message: 'aes1:225d43fa:D86BNHiLR8vczQqKJllEsutUCNxQtGR6DGJ9lkhG/NSBSeCaYlK4NWrGcdtBm8p14bqF'
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '2c57b388e652f3be'
  parent_id: null
  owner: null
  revision: 1183664484393062708
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D86vKGSym/5d7Aw9+BMgFtpjUbR+fy0FHS0uJQ6f9YHJvcnpzbt+je/OB847LTyYuIt2oYcUU6FgyyscQnQUIQesotGJBPGV0L+CQiwqm/845DzcoB97FW1HzBbFGl2AtU15mwyjguUyWEU+8YqmKn7u0hMnReifIYlZkdz8uYKE/57oZyVAyxSLhK9Kju0/BqrijUsW2NlC0+ONzPdj1QjFxf7Dc6FXeLmhCHzInJFBGcUoZJdwDDaC+QJ+4Z7WeDHZVWEDpM6tn+jlBBM8gNzi/I0WpXYwQm4kBoOQjIqFY0sCMovIaEOO5e+vU8QE+6v5Qpb4suR7lhDFXoOoAQLH1AoTe8QtSsSC8okIaCFKrOVvb/Hly+36W7IbDD3sqWj25Gwb3V53DILCEh+h9+Q'
  data: 'aes1:225d43fa:D87u01FXKPwLqQVY15MFdXAXkAX9yU7njFXQ9Yr+N8Uiv/zUG0gp7xkQ2gi/Be9t'
- id: '06he3gfcp9r655uu96clf70nv8'
  tenant: 'default'
  flow: 'go-held'
  version: 1
  biz_id: 'step-paused'
  status: 'pending'
  current_node: 'second'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: 'cb22750cb2626e18'
  parent_id: null
  owner: null
  revision: 1080227330239435478
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D87/gmRvsrfBAemspbVjOigmiEnjvQeS6T7VV04bQ3Jb7XjRRaL50NSWASf8NXjSpb2EUc3vm1s1LMVBOFiWqkyf6WK55BiWTjIo9enaCa44lSWVVdaNzLQDH4EILK83gK0crgRaR2REJ2MkcL1Id35DP9n3bSLbmuzKxC4QDLob7g+mjW1GiaOfQ5MRN8iATguhHBO0N+LJWcPZC1QnRsY'
  data: 'aes1:225d43fa:D86j3KfEPUibsYXX8kh/rLpvAs9LsE0XLxpgy3Xqwd7z3K/m9/O4VZGCHFKTCCwh'
- id: '06he3gfcpdrh9e05b0jve6gft8'
  tenant: 'default'
  flow: 'file-held'
  version: 1
  biz_id: 'step-paused'
  status: 'pending'
  current_node: 'second'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: 'c01e15f08a55ca19'
  parent_id: null
  owner: null
  revision: 7416240886530842900
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D85ULnylEYRdMN4GX/g+4sZ1TkFWnlNR+JSXF8+x67hBXUxsiJtr8xd0ga164FOaOZBhWe9/alBkR53CXbgLfLWeQLwZlQoD/u+rN/E0/B6ALDbtbxhBztSXgXi64qr7qpEw/ZNH85O7IVRLFo2U4dA0VkGA99K+qO83MzKHilFrwQMZFWmaxMc4Ry+htJY4982gZdYm1/NUDyDOFKACGVQ'
  data: 'aes1:225d43fa:D87RK3qZO8H+6ZIct1TCciO36i8JY+nv/Mk15n6g+ROaaJMaywHpcfTsgxexsmkg'
- id: '06he3gfcphpbl72cfcdm22m3s4'
  tenant: 'default'
  flow: 'go-sleep'
  version: 1
  biz_id: 'sleeping'
  status: 'waiting'
  current_node: 'sleep:2'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736132400000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '51b39666c47cec62'
  parent_id: null
  owner: null
  revision: 495360849545201596
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D85M2Fg1oVLcnQAegONEoVlipNhToSyvjCA6v7KLoA304zD3lX2EZQMRdUTKEixul8tV79KNSh7LenAMqc7GI3k/ROI+AaZ1x5uYLVxUkK36P9J2PgXpQ6uGxZ2OYcAAzAKeZpOhlRutIoZZH3dd9dqEuxPW9NZk4Bd1BL6ayNhy7nWXjvuhdA3Nxf9SxvxiSsQZr+ZKQbRK/JkVbXaq3JuWB+K/2gdRIQTOlo15gSRTq2fLq/KHg06W7/SDQfbS'
  data: 'aes1:225d43fa:D85L93xO2my+BSs5sIXSHJBspMd5O57W0ypzJ+wr5qqceVj7KUvlDdiFIbQ3u2TU'
- id: '06he3gfcphsr1ddgj54tqkim5c'
  tenant: 'default'
  flow: 'file-sleep'
  version: 1
  biz_id: 'sleeping'
  status: 'waiting'
  current_node: 'sleep:2'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736132400000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: 'c5cc69cdeec64e00'
  parent_id: null
  owner: null
  revision: 7533178501716504531
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D87Y/+/lERp5jQyNBhKeaxJRH3ySZx4eYeGQyhyuYDoVBbgW9J+582Ws4BNYU/olF0VbVeq5BX0geFnPobwDkg8MjTMjD72YDYna8GhoUDYyMWCQ4nc4G7e+t6mDJUJ4BpTTYOHJdiItDTY8CA5HqPavdAzvmqrN2Wa2R0UwELxlOiNAFJqDPw+DfccktzFEuWBjIKboxmOlN00RVzzxHphuYi1s/2EGucKfMJ/Kbke70luNFhWAUZ9BX1jVZ8J1'
  data: 'aes1:225d43fa:D87XOP+Yy97Ad/73WDq8po6H9tPjD9jopL0pj7ecUqraRM5riod5T9Qg2cC5utBO'
- id: '06he3gfcphvbl7al7hh3oa5gjk'
  tenant: 'default'
  flow: 'go-sleep'
  version: 1
  biz_id: 'paused'
  status: 'paused'
  current_node: 'sleep:2'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '51b39666c47cec62'
  parent_id: null
  owner: null
  revision: 5141146206380758613
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D85EC6T+RfvJ2gioVb1beMw3UKocJo9kEYS12P3B1U+K8Z0OJ5aSeBTpXgbDIf0FitO8ZwyDutHohK/GRfkMGVYSkj+xl5Rs6Vu1ToPwbF4xlosNUmtN6q2HXgqqZbkTo18vPTbod+7ZnH1dV6YSocSzTz73AcKcqIWToWbqJN7JA9SHh4zyigT0YOIp5Qr+R/cQAPIvmDdWGD7vuleLP9nF3wiBk53jOmCrbLYANcHJ6gksUjQ2Bui4WZHzspLJn490zCD6gg4zmTtIeYnoJMPpPMpXXonXm/4'
  data: 'aes1:225d43fa:D87ereQR/6YszhgyRttZthW6uHVT/yNFHuQUM30DM+ATzBxseqOH2VBRdIThBAij'
- id: '06he3gfcplqjfa4p7n75dp1fns'
  tenant: 'default'
  flow: 'file-sleep'
  version: 1
  biz_id: 'paused'
  status: 'paused'
  current_node: 'sleep:2'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: 'c5cc69cdeec64e00'
  parent_id: null
  owner: null
  revision: 1343920008643255217
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D86L/X3AOj1kjnPe8etZ0QVeowAWKVJ8PzX5G1kKeeBWohCT20GkWfhU0bvlzWkjbuWVoOugrR1VcgCgvEiMVVddHabXDcO4r1OZyV2wNsqj5ipDSaRQhit2ABDMCPJk02wjYIORXTTzmUDrWtsng+n86xImnRFrFL3/6xY/lbVUAaFErP+oNoGAWSzeaaBc+TXJTO1CVJoIv4xjyKyapx6pgE0kVHqCEdwhW/N9SOBECXpRxscHw6e/JDrjhC/mIA41pw8rVijN+P7Cx67MosIBDZuFtGUlZTs'
  data: 'aes1:225d43fa:D86Gd0hNhuy+6lIuBQcO7QbpqnD2DR7dcfnXM6gv1C7DYg4CaUDYIt+u6+IEJ8qB'
- id: '06he3gfcpltnh0drug0d9614cc'
  tenant: 'default'
  flow: 'go-poll'
  version: 1
  biz_id: 'polling'
  status: 'waiting'
  current_node: 'first'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: 'c69fcde75e9ee8dc'
  parent_id: null
  owner: null
  revision: 2077223219841595240
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D84/cOeM3FDwaubhDqzYEqCFUPZcu3iAqBxA+6eCnqbzV4diDg5T1h3sXdOP+F9X6JW+n3Dm5uFSEFM8/lLCTxqkLpoty6TDmVAsUysIFp5l28+H7FuH3vg6CAZHnzJXTJmpDUtgx/7+mIs/BWugG8mGmZ+WVj1CeKe/wtJGe/AUFkXBdNG9qcdCuBqUWEcF6emFxy9WIZCvw2UbxUfTU2SlCrUP4b8u3RbfLAYhI8rCIxRDw+3Ml/JSrkVWqX3Ys9T4ZoqMUpPta6/LdJebwA1FPw79MSTXHiRcBgOXXkmg9Wj0mIQk5LNk+Z53OCk'
  data: 'aes1:225d43fa:D85X/i1Hc5w7wPuh9V/bqSlWAoGPILqMT0753rjs7d0'
- id: '06he3gfcppp1n9pgi9molim5c4'
  tenant: 'default'
  flow: 'file-poll'
  version: 1
  biz_id: 'polling'
  status: 'waiting'
  current_node: 'first'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: 'f495532a3451b526'
  parent_id: null
  owner: null
  revision: 386781707824321128
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D86l2mvieWS839Ost9uTgtvSOgVprcKGTYwKvafe3y8uBB4uosCZED4JBcNjRmhRj2h4Bk/b0kOxu7AN4HhM97wf2Y3BC6fbcEwSyVgup5wfocX3jwqZRWPz6Z5XjtpwzGVvTFoZPLDZB0b6m45jIHma76WjhHU1oK5qk0fUZewGYMd7XZ9ysBXQTpy1ypDpRiIRgdgMuu1f1hgimUCpUt95PcuAKzEFZsKacbKsB/K1oBxFvaHZtwRlKVEsYPWLhLQWLf7PZaT32P/4EE8Fhs7m80Z8gSM/b5qQPxfY8bP2bOF/ehJh8w1erSJCn3Y'
  data: 'aes1:225d43fa:D874r6faS+8lDJsHADJNfrPmO6m+bAzvJDg22eDP5iU'
- id: '06he3gfcpprul5ugvoj6vcl3c8'
  tenant: 'default'
  flow: 'go-event'
  version: 1
  biz_id: 'awaiting'
  status: 'waiting'
  current_node: 'balance'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736136000000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '2510dbed5387c715'
  parent_id: null
  owner: null
  revision: 3335690692773259699
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D87qiMTyYkeIxf6E1qY5rQbzXYUiQ1gH3qiU38syCHzAjCv2G4asPPX5Kki8OwMpSR8sz5Fdci3ZplLL4sp7hkfPGDdUaS2zQVHJwCp+j2ezidPfiKA7pW0PzgaC4kXsjzQce41rzrUgDDbF0e+REQlg6EREwqU1DeM8r5fKYJRS3gdZ6pEbFtwW/oF9PfaMRPV2+1s7ASap1oGP3CN5ljbL6H1btIF/BqxksOr5GdtVLuYMUPluZ63u+xRHvi0HlFN0ubUdw0N95AiDQlCxXGX4ENrN15TSjnaWTzG9j+fujcMxeu7y9CkfpKvn/X9B+udcO05Qvs1+QpDDAvxZ7rPl32ZFqdZcdGSTZKpblfzci9xY4bCLhoMd7U+4RLgX6ESxebITXOh0v30'
  data: 'aes1:225d43fa:D85ji9XCAwcUhuLBu3j1ZBQ5t8+sB+yLyWmrcuR7f3Kv2/sHanIQaW49oCgP'
- id: '06he3gfcptqstcd14bs4nfj88s'
  tenant: 'default'
  flow: 'file-event'
  version: 1
  biz_id: 'awaiting'
  status: 'waiting'
  current_node: 'balance'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736136000000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '8b51ea8abd6cb6bc'
  parent_id: null
  owner: null
  revision: 4099092908706836420
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D86CZmZTVOiF3sWps+vx3KMxBBd5Vxr9YX5JDWQxWjmNTrGfjCGAjDReg+OjSETwd0EmKFgTRT5TGJK50eLTnafSZOHsaCcvx/z6HShgb5rii1w/BxmZ43icdfqFYrBdvy2qoN4JDMXJi5DUsMJmVTxzd0Ar/mw4P+Lvg0VJIUDSfGRapAtwRgr6BlyM24+Id2FwBUVBHIf95JOYIaVQOd4RfQ9OHiSVsXWvL58kNpL0MS7n0CcAfWiJvHGNOrMlWgivqghKy3yAoDz6NUvqBwyESMgRV6PejKwVlprOAHRaoUpglOZsRgSPl4SEdTF9MlVEv8J1I/XOYnKXuTT6tJI2plnDG/iKUFOFsJCY9Ydc68gjb1/PzeG5x9yI2muPiEL/iqYBXftzwKg'
  data: 'aes1:225d43fa:D85L3Ri0RVXVY/OnN641hdxUiyqXgVahFj8L3TisehRnZxCtSm/ET9Clim7W'
- id: '06he3gfcq1p7b6lb9sehgg1ebc'
  tenant: 'default'
  flow: 'go-event'
  version: 1
  biz_id: 'timing-out'
  status: 'waiting'
  current_node: 'balance'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736136000000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '2510dbed5387c715'
  parent_id: null
  owner: null
  revision: 457671723555416059
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D86gnNwroUjQ3wkeLh5JNShh2wj7Czbz/rtMmtLL5gzH91D4uDJ+U/6x8N6yLfG5v53lpZJBxgwz5flBexCeJSkM8qqyHbzXRt5s7bVu85PcHjbohclTQmuiHpLgBvAZ49Qs7GbcCPFjocr2ImylWak1B0DwLJ8n6zeR32fNV7AO3ON6Xj+uhfA4Sx/MRDzNAw6NcYABehxkBEIuzn2in4kXqtihWtz93Gc8JyFgSmnhWhi8TbecJAGi8ISBxGW8wU3efFC9TM96iw16CDCegMIrsSWwS9wkkPFDM7412qTZVkAoTZJ/MaB1hVQatQLco4PT3KvtKn5JWpdNVXtuIzQp7aUfGRt9ljTArgfhYSChPW+Y/UT2ZdGKx+453KE/C+IETDnIDwSx1NOTbbad'
  data: 'aes1:225d43fa:D87Dbbd0zESPyi5YlwHzCRiEd7BGcwsD4USL1DK8Eic+3r+TLnMfkDyo6fP5'
- id: '06he3gfcq1usb41d8n7adc3i8g'
  tenant: 'default'
  flow: 'file-event'
  version: 1
  biz_id: 'timing-out'
  status: 'waiting'
  current_node: 'balance'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736136000000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '8b51ea8abd6cb6bc'
  parent_id: null
  owner: null
  revision: 1549641826222882494
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D871VqVRwxGJSxfBPWBMIwcY81zSGJX0NNf+EwhYorzMI1dyTQfpfVSPsyDetHi8c2VlQW597NBECtWFYe13UIdEM2pzztePEJ9c1piAFldVpFosq300TeDMD2krTCcqh0E1Br1tjPIJLIGghP9Bs9lSOEddxeSmJii6zhFoZwB6b9hjEzw/KHoEAex2LQNFkGiXBjYRNoYVoX80KRGjOdXsmKlG1FjiCSFeZPh90Fvsyt3j9VIpS+yils+Dkj3eB2gHjjnynhMl9uvaflSgXi10yWNOZLUEpcXsz9pR+/8hB6FdRroo3TWsmSzg5NEjt+5YipmarwxbWJ1iD7hTPZ+lyzkAjsKITvIaiBJAUV1BIjuQgHwceExAFZnzfLzjYWYArZfL+XCzgDlcE+ZJ'
  data: 'aes1:225d43fa:D84EmfGGXXbHqxVsPQdZYiAHv+FjfmODLpwXOqgwd41loOzyaKjQjzwVL92w'
- id: '06he3gfcq5rrj9d67bqhdfd6h8'
  tenant: 'default'
  flow: 'go-event'
  version: 1
  biz_id: 'event-in-mail'
  status: 'waiting'
  current_node: 'balance'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736136000000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '2510dbed5387c715'
  parent_id: null
  owner: null
  revision: 3877004772378592222
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D84gFMVpD4NVs3JCMxsFhpGxPUi1Ng0jhNDFEzsm3wNoYsvBVioJSB6aMOQwq/qjYQpjRfKpxtFbQI3VgMJEFBFITCZKeDaHEkQwyIBudCiGNakppUoeQ3md4eTaYh5AMAuCK3KY0XDFAl5eXiizeCyeHU6CSS47UDLcNSW/zu37tvqu9NTKakiP8roN675IEeRHRkW71ZOdayJt40d5Y1qdnp/N4tD0qBkcIRUVbEKTkZvxkApV3Ej8LW/XkSyfzVIfGR4woVZz+vttxPpvyHaujgcwSdvJsTUeOwWTJxRF2yYKg69hiGCPrbAK5O1sNKLAtMEsu/DKr21vspaRI3NaNnbSMBxE43EAULMfizU0iNsP3xJAYm7cPHAo3RjEwgzt/dzK/GFy5vaKi5zadjNBJIs5'
  data: 'aes1:225d43fa:D84u4HBCby8iJPrbKYGXikipoQ+Cp9IFkqqQq+Q8ijAWLo7gRREgyjA5Gm7C'
- id: '06he3gfcq9qgr0q6g98963ll2o'
  tenant: 'default'
  flow: 'file-event'
  version: 1
  biz_id: 'event-in-mail'
  status: 'waiting'
  current_node: 'balance'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736136000000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '8b51ea8abd6cb6bc'
  parent_id: null
  owner: null
  revision: 1812897967060178792
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D84423y2OIYz6IjNTLT/jImIk7Qw1s4zBWXo5EYgdGwfhU3wQhacQprIfhrsf5h5N/d/emMHsDLkTE0evONI60Hwtj9rL0yRi0wmbJ7xQz9wdgJGvNnFIc3Lig/9gUDmPF1ggtXVkH3HFScL0Fr5xCcArZU56DYEMaT6OWe5xYyRAZh5UUjWoQwiFpCg4QFgDKXGbeb1KyzXZbEkPhoh1efMTnwFyGECTHWT6jYUE0hGfScWNpwcWM8JwahDIZxAOSi3Ajh/h+N/yS+e4ozuh9lqMliko7+tEkRatCpllvv7p/wtYovhGFFZdX7jIM5mcYQUNxFPWFotLAYb3MKzst8Nk0bpg3GEdqPpJ2fbOWpg8uaA5Ewa9GCUn+kj0suAqRkktAnuRQ78O7y4e+HXSw2Wf1Sm'
  data: 'aes1:225d43fa:D85CatxHPP6c61DxC0RhV3O4G4VwwLgK9C6xquJFUA8/pvCoGdIXF5+pz46S'
- id: '06he3gfcq9vaj4uns1mt5qvja8'
  tenant: 'default'
  flow: 'go-task'
  version: 1
  biz_id: 'half-approved'
  status: 'waiting'
  current_node: 'approve'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '8896363f78a02326'
  parent_id: null
  owner: null
  revision: 3063171548536667463
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D85vQ2TnQ6+jI5v6KPhJfQJ70euEPH2OcdvMP77wyxTn6ZjxNym1ENlpHxhLC9j2zJrnUyasQbTD7c54lQ/sHP/1QbNR2RbHjOep3jj8lXVqBQVL7exlG/lcZycmoSPDkOiktaLSqKL9BqHQGeZNeJMd87zBLyo+Sl3Ei9WPdgAPKlT47t7H4ylPYEt7a7E2D1aZEuJvPBkuCbK/uj9hzcdVZWa1Af52Ri32xzEcwqHO8hVcP75YKAckcF/4OdzVuyvFU7T7SfzkL4PDtrFkO91hYf/0aXXqog1Vp+0IEiCBtw4qfZI04s0C9w'
  data: 'aes1:225d43fa:D84FVf7Yp0ilL5zKkp2UZrayqEggZ5fFM2dijChjyqY'
- id: '06he3gfcqdql9e3bblktgqc1fc'
  tenant: 'default'
  flow: 'file-task'
  version: 1
  biz_id: 'half-approved'
  status: 'waiting'
  current_node: 'approve'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '25e9c0b5c3477dd4'
  parent_id: null
  owner: null
  revision: 8327080360573057438
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D868cx1rEpfo4kuoVnj8KLcax4xYH+OwwYvXxSw6yTvJzihF6ZS2CUpYYJrrkYnW+3YDi49GK3zXSQvpJMk4DFIBH2Hwg1bzDOkuHEgzPB7zvtUt/zB9OP6a6tkPgcdM2EUTagSiu+pgPdz+z+31eMMRc6ri8qJDczWB49Puk+pCv4omORL1ENadlflKSJ1U0pMhT4fddAnCgCUroKORoZKUPFfAb6zYd4mr6sw+KS2OIJP/RxmuDEbe50ThKwrwjQ+bLO7PSY1i4NIJGoQiWnqF4pqQKUgoVX4CAmSMoXNXosfiRyt/K6zK9g'
  data: 'aes1:225d43fa:D85UqReK+KdmmWWhvk3KZzFwnfiXOb2k7G3KH0Dr2qU'
- id: '06he3gfcqdtk79u360hcv15goc'
  tenant: 'default'
  flow: 'go-task'
  version: 1
  biz_id: 'answer-in-mail'
  status: 'waiting'
  current_node: 'approve'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '8896363f78a02326'
  parent_id: null
  owner: null
  revision: 5723439868479545787
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D8607VLFAI/R58n89CmhORbkAtGioYnSVhSQxDjhA3gAGC47CtFya0SN/g9ZzP0cUiH88Ra+Vayv4a5v7MAZsnxpLMItbBgIuwCSotDTUNwosEh58txoz/TaAd1jglfVODG/PakRqzKFzgsAS3/Ysq4UwEmLYovbUQqv5glEE3Ywj2DbaZunN4g2WNcQ6FHkgNydywKFeKduyQLcu4D3wNyybS0zKid/vXJMxjaeonQM7xDyQ8kwHqW8zHNc3J5wxnsh6uqu0eiTwg1LRx27Xe2EABh4p5YS8jZ7q+5NvvDPR9Ju0hZQHMy9mQ'
  data: 'aes1:225d43fa:D87kgQCNL2ZDNk53ooe6TLrnhDvlxIG6LVlQJqcgPjU'
- id: '06he3gfcqhosh9kmqbqh0i08pg'
  tenant: 'default'
  flow: 'file-task'
  version: 1
  biz_id: 'answer-in-mail'
  status: 'waiting'
  current_node: 'approve'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '25e9c0b5c3477dd4'
  parent_id: null
  owner: null
  revision: 4421013278932842862
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D863OjC4Wh19s8PHY1x81VBuSwoB6HABjVE9XVsXjcsXHO0sHx/Sn3QONOlL5U9IKvHX35IGMYBplvsc+9FBk124l6xNaKjLwO2fZsd9EGktxyBpA9i8ZxDUqDlkLVt7D0fVHjpetr90lkxR1iH4dZmu8YLprgVeCuZ+HyLacohwDjZqlDx0BhicyhxpPfT3DMyEZR5oaGr1S+9uGDBtBBIthzvRgx1k3aChz7QfnoaP0IKYiwiB1z2eaYcheOqFLWo5XQ7zbBB726Dv7kv917Keerq7mi014qwYyLSiMzVqA9UDGRrTMdDomw'
  data: 'aes1:225d43fa:D856wrO8YnJCqoQRsBHz0UU53qVAeyuvqPQ2G56awBM'
- id: '06he3gfcqhrbt4eipmqdamai40'
  tenant: 'default'
  flow: 'go-parent'
  version: 1
  biz_id: 'parent'
  status: 'waiting'
  current_node: 'run'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '791991e4c345df48'
  parent_id: null
  owner: null
  revision: 1965413480285149553
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D84vaFyLsIpc4EBtIeXGD8BYz8Rf3FeIMukcj8GJkDpGxldTol2/frtSArLsNK1xV6k6HVnrCgeKp/w5URl1nMocnIHYZjkIj21876FKeCQixbaqKSPysAnhJDzGwEGHMyYtVc2fU7rjtJO/Wmwr/pd8L25Bc2W1IXVPiUoKzo7D0pztzxYvwIMJZjV7iFhq6Lf2hcCaiXhxCRdY8AwqvKc+cDDwkhLpaNLsk4Kjw9xIc6BvSDA72KbkgjE9mMtdIIUhk+sU'
  data: 'aes1:225d43fa:D8427Cii1Wd61F36XQowZ1H1lmLjll7dEdRi6g8g3fo'
- id: '06he3gfcqhurp93b5r59n1rlds'
  tenant: 'default'
  flow: 'file-parent'
  version: 1
  biz_id: 'parent'
  status: 'waiting'
  current_node: 'run'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '8b14bc593ddd4e38'
  parent_id: null
  owner: null
  revision: 7222455723286638235
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D84kUAP5ndVteSNZ0m+tpXHThbTDldFcvdCS4Rl7G0RZ2U4yAY55ojF5/jepWK4Q8+y6/ibflXNgD6b7MTo/qcIsWc05Chfy6mavXXn7Pa4nrNtNw6nbOTdq0o+chehNZq5wMU9tj27WFpctaZlHRkkrjB+um5jBW+2KlPieMPmKaJgHZ39mMWx/jiMP2MVd0IvjW7X8wsroGesn8e3sCZUDljlNHmWzJZPRME4VbzGxHdo7H6SYDr4+FDUOBLwRdH9nsUyeGJw'
  data: 'aes1:225d43fa:D84H5xCWNtfxRyB/l1mdU9L5GJZYxMAr1ecqThpsnIk'
- id: '06he3gfcqlq9p9ib34d2uie1t4'
  tenant: 'default'
  flow: 'go-turn'
  version: 1
  biz_id: 'holds-the-key'
  status: 'waiting'
  current_node: 'sleep:2'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '6400df0227562ea7'
  parent_id: null
  owner: null
  revision: 3443162797514503958
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D84RuV+3dao1BKUmhs/Ocw8jDRvghzdYQth/Vy3xyU6KmurMItAYvcuFp6b//p5i8/l3xNssOuLs6wdJt/3hbJLtL6KTlou1+KWy4E29LCv08ztIXauzPwqsfMD5wbUVaE23xwNvhfcwaxhMq04AtNLi3WYggCMW+tOfDW/aAOQGtaPZLh7JoL9iVEofSFdwn4BaKPkJmaCWydbsmDqRy3gN7U6KAyCer+7w3pzoVW1AmcdA/AR8KBhq2cn9iVjXOI+dsLrrAqWajKKcnroiNG5e8zI6klybS8pRs6CQ5xZI/tawV8HReMz5'
  data: 'aes1:225d43fa:D86QrM7OmKT1b132rsD3OJ5h+/7RQxJN8cvjlyGLOXdCVP4gvGQipcHnJ3zp36x2'
- id: '06he3gfcqlul58skg8ml7vrj1o'
  tenant: 'default'
  flow: 'file-turn'
  version: 1
  biz_id: 'holds-the-key'
  status: 'waiting'
  current_node: 'sleep:2'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: 'bb895111d7ecc58b'
  parent_id: null
  owner: null
  revision: 6008613546743576747
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D84vakvbN2BbzjUhTTW9BakSbHdNQApbGpMfueQLoYHBwonyurjIsfhRx2zdiJq2wmqiJvYaB+MNNr5DKwUFq65gyAj8/DFi0UheUMQb+kYkk1jbwDXlW3KFXk9QohfrDdth85bTRw0KcUcrL9GTJ15Jzr/CmV3RcZSEsrRpB9ak8DFcEhrwAvhrHuDc6EFSRZCMGajfr8h6HJYROaibQH0qZZXYeVqlYZ0yPuy23zkaEjvS1L45yGk0ND0r7I7/JpgK0fq6QH+2ui3LSqwYsI4pVFvmAE4JoLtOLoFgVNBp+lbcodOv7xJZJDw'
  data: 'aes1:225d43fa:D84G1XZSjs2CuhIPsZmaQsXp8BOKkXTsVpFRSD9V8lhljfV06u5kOiyymvmSTJVJ'
- id: '06he3gfcqpq2fcg94spim905no'
  tenant: 'default'
  flow: 'go-saga'
  version: 1
  biz_id: 'half-undone'
  status: 'retrying'
  current_node: 'credit'
  retry_times: 1
  error_code: 'error'
  error_message: 'aes1:225d43fa:D86aO/J3YdsDrjpM4JFiTo88OqSSx1ubfvoQc/d+cWvAmfi1JBHRKDvtQkZDtA'
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '40f4d3aa67e640ec'
  parent_id: null
  owner: null
  revision: 7886119576395919169
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D86fqQro2UGYQjOo+3XwUfmreyvasDejyjxCZqkYMSVyamuNZ26c6QkKqwKQsHgzFvIGkj+XSXP34MojhpmFaWIEvFY4KKU/0NuTd2lRdXyNbOzg1uUFkxdLKECgvv7G349UwdkIaL/9kvHPY9XSlrcTUWLGPAfyZV4H6jL+UthuMpDlWOFk95P6HaagD7VowWcAZCPVpaMgm4XoyMGNuzfZcpCnf1k34JtNCgkkjXvUf+jrYrdItETpCFglHOIH3SYlGEYZbTYwQAAbnDYiHQPMQlP2ya6Y2u3+e3/F/W/WZVSu8Pp5VuU07pjvyWigDJDNTDL9Nz0qWnqxw6T1s4XgfmctPdphdKOD1nRHc93sySqwbiZFG08DabCrehmWoszg+RU47SKFN4PqinKyM1X1MQJtAYscsM6VGnRt2LKH26HvolMF42LWpH5vmG6rATozCVMt+UN0WeyK303ZnknADy7cN0vys4A4l3W0HiGl0SEDogH7LMgW0kCJzhT7GpPKnwG+kkWMSMlRXcKtZQ3qE4vJPPuk85ODgbhx1ZOt/VH4L/sTVRYcerw2gCBx+iFkzs8+pJBkvRXHUALH31YXbh2PgahKBj1DSNI2Nh+fK+8gyHFlkpnm7mQ89BzswGy5hlysGCAm21ZLv4lGBUTTi/i33yw5ot1oywZfidjUooaeeo8g7MQcHIOfhkj3hzAueX328YAsjTlLI2LAPxoXXRH8dZqgwPhqZIxrv4VLj4Q0fUKhbNap4cQbJo0ZIGTD8ohdTWgJeQDAuGt/Tk1pPf9FsA8IoPJFC139wiGR0Ag7cKrqX0KIbJA5yHEH8HpTdVMfGQUVh2aaEmP4v4AxtXath2KEaxcJNs5lym4SCGAjGfDtavvYhETr/Hcjjlztx+muGRtXdg'
  data: 'aes1:225d43fa:D85aRg1nPutCpJunt+BigkFT/9YZDzUk1NTRS992qog'
- id: '06he3gfcqpsrh07cslqd8j1c58'
  tenant: 'default'
  flow: 'file-saga'
  version: 1
  biz_id: 'half-undone'
  status: 'retrying'
  current_node: 'credit'
  retry_times: 1
  error_code: 'error'
  error_message: 'aes1:225d43fa:D84OtQq4qVsa9QR0NX/M4zn9ArENB1gzkgecOk+2S21vSnJXi2msj/8HGvtCYg'
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '55c39d830a44db7a'
  parent_id: null
  owner: null
  revision: 2206439036016346227
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D85otRaXbHsut4VqUJrNhJV1PCGnAQhCn+qU3TphzoxAnKxq4Bt8L9qES4UHwCT6nTj2cqcjG/xD2aWy7rywsWCG3aNqpXLUL9hxEtZHtHiXLi6vwQYKEAXyjz+RnDck2wralGlR7f1bYlUt9Nou3UBwEV+zH2YhqzViCGKQ8/3odUaolB0VV1CuCz7byuGAzv5XL31rgW6y/8YfG7MEmk36ul+Whfcs9bvCHRpIbXayDpr0vydlGFPMTP93RZMRO0p9rFUjGtWdKgNKWn4ADClBN2nCAdl2v8IEggK2sUWUTwZ6atxTYJeZF/23k4pPZ3IRWjueK9F7YEYvgMzero8b5T13xQQGqHHQkM01lfeDOQXh8Tn8RLHbAIBFow/bDMfJb8/BOS1oLTh969g8ZDvrBzeMCxwGg34yFjaTJZdwybJZc7ZRQuDTQVluEedWos+zy0wz2amQWApNnz5elDjZDbiwR74+1VcfAuGemdYL+coxbbTFhCvErBi2XAH3TBXwEdy1/4/PPRY5C6/T0m2hth34VPgB3Rd4reCAGGfNvad5QSjigZXIYnCtqRXYSoESYhmxxh87SwdbQhdP+jWfrrxVY/8vmzc4b9tQ0vyGET1GpkiWDCUveONEz/xalYf2Y/hd6WKrG2k/Xa10RwyLdjFnEl2qn3Cc1hMCfuKosDoXgg5JMv8HL6JXp11Rw1hUqwtZ2cU0ErusYamDWECh23DDdZMxh3DIcxHPij1D6g5H7BvwES22RPSdQscTjOm+L6KN0wVUZIHqG6RlBsskjjPmDl0dOhUUv9MBPtXx7Zi7rhZR9d0hAgRKc4T7GvX2nv1psJ9xJdrNTBHpXKhNWfRVdYj2OWHdQGUxsIlu1oaRb79ArWr/NXd85AybaX7q70k+XU4LIA'
  data: 'aes1:225d43fa:D85dFezSrxqloGazHlYAawUcWwZBTWpdj8cElXWK/BA'
- id: '06he3gfcqto3d43vj6hvjrt4ps'
  tenant: 'default'
  flow: 'go-parallel'
  version: 1
  biz_id: 'one-branch-done'
  status: 'retrying'
  current_node: 'third'
  retry_times: 1
  error_code: 'error'
  error_message: 'aes1:225d43fa:D85+UlDPMBXUAT2kiF30FREhtmI/aCxMZsmeV4dGxMcXJmuO5y5lsY5kb0INGg'
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: 'e241ed8fadb655c3'
  parent_id: null
  owner: null
  revision: 2442643956088602722
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D87uLoIC+eTddLwnCRFqDQeS+kf79TcQ9exLPBx8i7oOz/ue3YJFFOvROmukf4tz4YcqlG6FwAlRLAHroL+FFC5FYilECJenZLrEcnfQVvrsSpbDXaZNvEO/kVRbD1MpVRElxpQytsY4D0TynIuWFRMDiBbuPPcYaMfud6K09E1HKHSVzbn5jIBPOnPpwvGc78PeLUX2SIwTFVSzXwp5k+TvelGr0I5DFNuDMN59h93oOoqOGIdlVoq6Akyx+DHUXn8D1ZivWpl1u4/S/8HXAsiWNgINmglIF1fErW9RWQc2boLgc4DiPBpRDroDlVg4XR2/U/8wYVcY5cyCt/u3tLyFWBg3wYwynQEVFjKtKuoxFUc9Nhygl4ppilxxDDGGzE4FOo+w8gILnAzcwPzk8tMmlQvVdA+kKi/rxw3WMW4ubhyim6/zBxQl0DLe05c14VdQkNZcPk8SzJ1WcSG7IQwLa4ssTL/rngo1E6tkUO3z/IrQz/Azcb2yLpIXX3J8baKP2V6BoaX852w01GyRw3LBrH3sbghKJ/mLtIC1eNHitE4ColoDU4ulKDORpvVsUI3vGizYhJBcR3ZpJG1G4S2ZI8ohLjGsn7kdzdK+PqFkSAkGoc3eFkA3DduYPkGOg9BJr8zX5xm37+qitZrtILJqcQIcv+I51hdlSkuM9ZIdlMfXhoCEyMpMIIK5B3+fOVGRlR1RkMDlQ3gN6ZqLHvRPvIh5Ka61WraTS3WtDvM2VLm5/PAZCxkhQoVr1wtpoIbRNYXyBOkmAWSVWXb/EZgzzmFQF8GGdA'
  data: 'aes1:225d43fa:D853J+fsdEvQCZ2TdRzhlKb0s1sfuirMB7OaHPrCcVK9BRR4vu6eyixoO83CAMY/'
- id: '06he3gfcqtqvp7rdmk2mvm964s'
  tenant: 'default'
  flow: 'file-parallel'
  version: 1
  biz_id: 'one-branch-done'
  status: 'retrying'
  current_node: 'third'
  retry_times: 1
  error_code: 'error'
  error_message: 'aes1:225d43fa:D85wAgxucYpLzbfiiKg/ASfKL+elHaY4WM7Fn/4WmXbJLs43rgLeildvb3SElw'
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '6856b9fa4b190c69'
  parent_id: null
  owner: null
  revision: 8831548860271692944
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D87hDB+2CXkrtDUoJko1e/uK27sckMRV2enBLvqD4okCvAIWvVReAdzQrQBbV3ywuEu2fhTQxCphh1YJaepZJHYGNVTQVdg9rdd13DFrKvDp27Jv9nyLCqeKEt1jXjdOZpGN9gQ5myHbfwIV4GcR4I9Y4MqV68yLcqnsFjmKs6NDiK8UstHcN8bKvIzRjEHx5kccAuafBfSYx71IFJMpWJ3kEZZvMf97+zbzpvQLuh2ALtcl0Lsyn2Vkh6HzFiLavNUssINlC5aPNdwsfFdee6FIrHo2NDlABnY4Jloqr+DdK7OMO04E/UfaG82rdQQ5ADj16KANXVJrHdE7maTFeu/RuuEseYQtFrVUmi/Mt94zX3iviy4gn3OZkHzqPthF0S/ej8y3kc7tRCd1nkKV+YqkqVRz0UM+xcAmINrnf45sXAWjZpViwFmf880emYc2rufw7wa11KmrChNgg4cqrFN1a2PbbjQZ/0Ag4/yXHMJ3RSmHzM6j67o6R+MeYeWKMUyr3rppLp9dZzFJ7jgLXTYNZLVnC6gi05FtS0d4LBOKGDa7KwLXSdEXLsibd3t0w7lc03u2+hlv0V08w01SQ5qNk9/0b0elFvDiSBeoXWeOqGRQKeuw5DlWnmuQ8wAjMcWkXrhHam/PUshVzLNj//3Fr9ALAQl7YjF0E45mnNg+2YKD4YD0lVHMILDeKNThxrpC8MIHkKomGSqoZ6iloEbq/rZsZ8DQEQsHbgRO0ENqx/U4m3iARhUDhnKQ7r+6/w'
  data: 'aes1:225d43fa:D87GxcK1slk4QyYQNYKP4DM8JpVq4qsdDieVB6XnyfM5D0sNf+gtWp/aK0KvMeAx'
- id: '06he3gfcqttrhbv89fck6bqcgs'
  tenant: 'default'
  flow: 'go-background'
  version: 1
  biz_id: 'between-runs'
  status: 'waiting'
  current_node: 'sleep:3'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '916d7e3006baafdf'
  parent_id: null
  owner: null
  revision: 1605316634835272384
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D85RMXdtsNXloA3NLYcoJy/o7sHJVAWx15yILZ3439Q3IxZ1A3WBKBxdZ3vysRWKNLT7imUiARUM7yR1u635cIrgdMQ4AdMB+8+syf4trFF0RhPIVz+ggqfdG0KIjlwk2fopJvS6Nef1snNkp2qc63kWeoFQ/ckmhZRCk71wGw1/6DmYh8Yd0w06c2BTbEAc9VP28oIaiBsKkPW/FxAqQ8iQM3hVTdkZW6tZgfx0Iygjc2vN9Zk9Sw8kZv83hZomB+VQVJhrVLyzQQ5fumwqQgFeT0OWh9N8ngsRW6DHNKjdGjdsgaQOoAAnkL5yy8IZ+VKi1Zgow1TL2JTqOOkzdKTJqeBdgpGCqYKjo+F+jK2/CRSJxTuA7Vfip0mPJd0MQL7fZpOwK0PUbQ'
  data: 'aes1:225d43fa:D84btg95eMESTpZlR34Q9NRn8DWsiwmFsbbhlhAoihTXSlcyDKO2+4MA76B++z8X'
- id: '06he3gfcr1ouja2uk5ced3lnug'
  tenant: 'default'
  flow: 'file-background'
  version: 1
  biz_id: 'between-runs'
  status: 'waiting'
  current_node: 'sleep:3'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '38c6a7fc2d8dac14'
  parent_id: null
  owner: null
  revision: 2537478411864671548
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D86NNOtRmxSJsGyuWchFv1fwdfkOPpu/733EdXd6hy180W3ys4rNWRYVQZDYkuVhFaMKBzuBVCL9OT1GPfX8DmvkhH/G7TMXfD59wx2rOlQt+UTb5r61IqcqZD85jGz6cvAEIvyizKTDIU7B+wrwaobENeYtkZacAibUiy9ePkQD0SRJn3Mf2Ig8mAnVFYRGw7WYKaupVKJxoJ+dUKN5StlciuyC0iHJb8Vq6bslVW1ONjjs/LWn9C/sWgvxU+zVkhfCb8LeYD72lcUt3WOvG3F0i8i/AnIfuYAfinZ0mln1cQu2OofuMTb85q1/zlYfnULIau51jZQgm33ebojyZGP43xJFFW5dBKZNOqc4l2z9nbFWlrZgsAopIflk5Q6qdvtu/YrhHA55bg'
  data: 'aes1:225d43fa:D84EEiGggU4uhrXjWl4d1Oy3e9+lke+WcE/qrGMrhJ78Uwgje2jmXA27zH6Oboio'
- id: '06he3gfcr1s9lfcrqiqg73tq98'
  tenant: 'default'
  flow: 'go-foreach'
  version: 1
  biz_id: 'long'
  status: 'retrying'
  current_node: 'first'
  retry_times: 1
  error_code: 'error'
  error_message: 'aes1:225d43fa:D87GgLKFlg2Fiaewufr8hgKmveX1M1/KoVA2LAV+1YX7hhbpjkw64uAJ1oCHRQ'
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '3344ae9d0b4e3bd9'
  parent_id: null
  owner: null
  revision: 4867381494185015610
  crashes: 0
  has_parts: 1
  state: 'aes1:225d43fa:D86p0YRcwG1gCid5hAfRVE5OAgipXOr3Lg74POSn6r6vzTshJzez35HPxQ2VON5Fi2PuJEdEYSlVFJrApd4R2XLLuzcZTHnBdgTfapN9GMSgiSBtnSm/5C8jC86e+fyYHyfJiD76bivwB3sVXI5juASq6JvfAxSJLaBoNWC+o9vsGFx/Q99z4XfDYwmW6yrqmMRdRv9z7iaI80bu0t+qQMQtpHDDyBLym8d8HRFKlXGY45N4JJhYyNRPydn98iS912h4Ebhuj2TIlnI1wTNGs6dY8btWI8r9W5lucGjaRhWKX5DLzdk93yQZq5CR+/ED9RhdoGxRPshrvJfh6ACqbx/iT59ob+sdM34xZxEl6+9LzGyc8yrEQJV0LZXp+nj1u+AmyJvo90Vioj25dCM4CFDepwhDFlGb8Uh2tlq/q7+4XmGLnDoLJh040Iwb/T0z0X1tx9UNnjbG4b5+nfczb31Nz8RBMCSa/w98pALhDhr19ojEO/Mk5XeIOpnxOqFcwCrc4Gn8rPMX+t9jfdHm9z6tbz6WI0YcqZ/V2KyqsO0gUGHsNHRRwBqa8xWLHeMRrNQKMj7/Fs4zvniZV9qpJejFJtOg2RTnUpmRiMcNYcvK2Dit40b920jqrzxjSLHfe0YnwM6X6ot16wgaKF0kZBsdh87yfWuPLV1AQjTbsFXgJ/hU8dgfrw+KLKqsPco4uSyy/Cv64PDRP0hD60gbrseAeFzQe4ilfqIgr+hyRU6f/R98O03EJJ8djjxHdvFsrTK0HDvbbbYR3/iBRA5zLpxQ6Qkp0GGxEoQ+8XkrtXmapmRcDRKrYlzxVMGkmvl1BWSr35QLhG65wm9xPOcmhUCkXCA+CCZdgvhaDbQ7pV7ITlKIFrGI4IIyloPo7LmJBE478xmfIoevajHD4N0bX6o3jovafnYP8W/bfzFUPxjvQXHtf/V6jMy9jjnCF0hPB0FUW/UHYTjwfhYyqgqQ9Eja2ciakO2DWniPzXUZbNQxmuRNANLIeesKLTVPtivVWHL4/xgY5ASne6NX8UZWkuZAPsnuVvFdaCoydckVA5kFpzVo47t4323Gz+U0S0nBmiBsmhHXbhRX80cs2kSGepYG3ZBOkQGJ1bEdmw2rv0KdpJfxa96maZ/TEfRz3UIgx5vJKOBHc4Gk5QSD8CD/JiIEj60ghnJ0/lWn+BGqCuh0EdZKxyyubLbIw+okQNXGDynXmbxmiAs5iRbyuqlZpOJFaaVa2bbZYAq/qb72X5xxRaZ0GjoDSf4EV+P10vqKJa9i2+ZJAPXHmehGnox8V7GLmHVeQ27E65ZeTs+pAxP3xGY+LAfK9lwgOSsWsx7ELb9BRFbwEyBRiAnbwQXtoFsu2oYYFIZEwj6vZhSX/kEtxybl9zx+Ihoq5fsQ5VRtg7uYCcCUmdUsN40KHEeD+PoGQXkmYb07uLeMG2b/u6O6quRIrG3n/4Uyw2SlhdMAvJuERsfOnoNH+urnA+gIsxXyKJwhbauktx+lIVQcrIZWUvj3RTpEwloTc5EsnK0ww2hlUlFcLoe/eaoG2fOlnUlZUPzq2Uwu3xoOWdKQBgKtmmmypxFqgG/DayCI/mrPCRt1SKlJHexPCoykRhAhnEiJqGyLyKn4G1+bI8NKqMsAmyUS4WbCt4Q5swmGGsRSZRGMlr6SAPfMEEPxhZ5kuHNFzvdFaRvY5FFeHzQwy4ENpDOwTh57ndFDef8psmzvA/D1Ifo1m8abfDQiAJn89u22MbBplQWguhCPk7+W9bbaOUXhJQbSE0HGflUZOj2E6iBEltDuIYzUtDMhSxW62Yi+KpI8NlIohapWcz63Ls6FhMdWhfCmA+urfbomTBKVRyAOT8lLo45WtrJyLGkZ/LhPVn0Ko8X2zIrZz34SvXun6dIq2A1AaQLA9IqrNRG1NH3PpPMFfpHqIuHmczsCGFeW2LNFheDjP5oi5M0tjQ3Ut3Y1HddA0gtUubh3KzO0NnkKpguSr+ggt/NEuSKtH8/MvwLb77L2QrKBbEtDtWphqM8t4eDAei/oAB0Lb4rec9kXkq81L0yVlfdy+9EnQhh7awXgnyUfaV+bxOhfmzFlhoM5ckbUVJrdGV3OH97s1qzmScY41F53VSpGZCqFbpOB7mBPeXhvxEId3tdrtdcaLmcOZJ0Wn6bABPMQwx8ypU9ZkqUlLqw+8CqTFPrbu7e8ksxRukXDRplKUyPgTWA'
  data: 'aes1:225d43fa:D87J5Sgc4lni7dBG0Pxy/uVOaLFYcavc7cSNURB4u6U'
- id: '06he3gfcr5o6l9or0jphbdj1go'
  tenant: 'default'
  flow: 'file-foreach'
  version: 1
  biz_id: 'long'
  status: 'retrying'
  current_node: 'first'
  retry_times: 1
  error_code: 'error'
  error_message: 'aes1:225d43fa:D84ZDnxXGo2Bkh1iPpKvaId2a/4St9uWWbVkPxKpHBNlnOwPwZ680exobH+GHg'
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '7c222075884617b7'
  parent_id: null
  owner: null
  revision: 7158402509167125769
  crashes: 0
  has_parts: 1
  state: 'aes1:225d43fa:D84o0BDeUJDgCivWz8srUqlU+A4MGrxZ3VBXEbF3iCUPJWJAibAWtpGx3HI90PJEx+d6QKQFrfZgU7MBcf/R5zvQKiOBqwRxyAv7hg2tLto5UGVcTYN/Nkszi4eqAIf7BODz/Sc0eSiGOVZyzzTEmIOun5PojAzOnCvibzYvV4o940qLs9sdztKq9Xpq3NWRfSfZbZ3C7BDk9hQ42Hod/f4+SJb/5zdo76Hi+oOXI5blB68VvecyDfznll82MBXMvcVrbcBmMhQ84d9NJFHd0AntpayFNQcDNNGbHR9nx5CTXsPvmLgEXmhiFRWwJYbboR7nCULsYk2NCSTSWQhUZSIRd1Vxi+8cLI71kKc9kargQ9bUalby7c29XEXyykDZvNBsCOk090Z0roywk/N/sSMd7o564S1Jgyzopjwfbv4s366+VbSkC6kvJ1TssLey97ljX7SoQaxmO6SvOPgjNC16blj/7bhU5Boh95tth3VAGxxWVHW2v5xKcbm+c9uV53RpHDwqDXy+AKVy3SP7CiwcyjY9MVvTBCisKVu2pY/rZE7sdqu0XJVTsNPauB8bv6CDgeKZMdT70/o/gKo9lDWUvkgbY0UXzWY25t3jigAI68yIsdTWz4zhV798dgiBWKbE5QtokHxsOEb+SSesgcxHIK8bK7sT58VQ8ofMHk/miS/11057imd+xCnpMbizJen57G01FnzLxZVfPhdHAvj4o1/b/ucCIfgCivsQHm2zU2c5C5uRVkLQCPrneX/arNtlxlsCduMeiEHaoZJ72v2BtrFFa6zo+/vhtDryyrl42whiQ8nKjUSY5EB4GQtcOsyMcuamWBvvCYpvWS214dYkg+gi/2z/VYIx2H2Knd7i4ckj3LRotF20jT+zmf2w0dUtYg1yLh3x+V4OJhz5qQaH/3LWWT1+OHE/PPh5s3+90DdK9IqDNgHUHb/6bJibSE8ItSTcZuOeeRh162SGpXv8Jczz7BSuWY1JVqgzWsQ54arQNrRpnAWh8K8yveNYoKGLJ8t3mL+TPSmIzq/0y/w3u5EyAw1rCHGMUSu6aCR89XG7V6QzyApet/SVwtxBqz/Ox8YinGYBXYXwpsodzuPjEgM8RSBzL6evt42ekZvxveVIv+Xw8lvTkgzEl7ly1E1C8Zs/vQ7Y8tOYB9lTHmsTjxZtuXvLn/T9ZWHGSEeliX0W7XlmZT84MksRsuPnGV/VX5H7PDuzwTnqLhd6RlvDWkNA8uFYZYa/UsCD8RmRojkNDT8Br5eY0X0QKlQZ8GA3n6WpxuDsAbt/uBXMW3CTI0BvXGEKYwmIG4YbOULCOqoA715cHIu4eVWRrw3MPEFPtS4hW+00TrKxmeOaTHkNqYtwzbjMTM76mEQJh/vppAstfv0ac7JoX2O9LF2+rq4qyTKmVhL2Etz5Xp3KukA7fDHcdSx3etW1ap9WQwZZZe6s0UhgxAFKcrEttWOR7xRJvkBwsVPQmMkniuWlwNyG8vu/3RrglQGwHAMAJUPjgCWooxtPSiGDuxJEsLTGn85CdaEGbcYTSSoh1tzNn9ivuFlg78TT3FeZjUA67Vc6g1X34KJti+sVcAxtJuA7qDEYvkKDAIVL/NGAoQ/AU3+r86ebA8w1m9G1OVGJsPc034nzXsHk3a9O2zHAixZaf7DmkfSwfEMRzqDnYlPehXyKtnNnS9q94TOMy+eRNPNhYwH2t7Baeff+avf6KLerSvKII92JKYU91EwjKUdtKqLG0QCMn4SQiKBIvD2CprEVhghAjJA5enZUEU/sfbA6MvTRURAejltQ+H1W+nzQXMPHVuapUMTwoOE7SdRJI2n3YO/cIn/1+fDku3tgAyMGHhP/sYukNSFTCfQUQx55R6Ehzz8dmmvZcdue2wbbCkEhZbn/t+AG00meypZ12aN6/E4Z4uDIjD5wNuQh3atQb5C0vaGtP4zJbpatd8TpNzhN834cFnGqdFvFEkvTojLHq8O9MYwWuqLp6EA+KCZJiCz2BapWjSXw94k1NKHgkdiVBzmXaFnELy9A8uOCw/GvJ7AAe09fIwF89h8TW05d3Flr1cdU/1/+IwMP5VdVavLOmotIhqkVrUVYZFh7cT5T/wRxlnDOH6LKJ5Qt4Mqa3ZlvMhO0ZSad8tO4jGPbpH4c/iFF2kuh40cqV4fXN/+AVEqFijHE9TXde4j74gpKyck1t3nI97XvDJmKGUELqrs'
  data: 'aes1:225d43fa:D84TzWPzEPuqjwoWS4XEldbbHh5HsK2oiUI/z7OTkAo'
- id: '06he3gfcr5tnfdjj4tqn012jeo'
  tenant: 'default'
  flow: 'go-grow'
  version: 1
  biz_id: 'in-pieces'
  status: 'waiting'
  current_node: 'sleep:5'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736132400000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: 'dcf3d1ac3f57473d'
  parent_id: null
  owner: null
  revision: 6103619957841653707
  crashes: 0
  has_parts: 1
  state: 'aes1:225d43fa:D852iJIu0E1LzjNbLNrJd7GPDe9VmUKNaEyzohGAn2fuu8rOf8reybjdrZ1SnvnMxXOwWNX/LRnJhnWVXQaN/f2V/VhRe9x76pWafV3YSx+YEoGDr0Mc7HDmZ88MGlICbRFHnDWLD3lhizkHAnd4zFzRds6B0FiI37Vmj3lqnAaIBxODcloB/UZzryBUJGkj5AysJ+9oyAwaLHRltG3QJ2sWVxx2XMcZvBjErP1PON3RSrE83d/8j22kbn/oQSzJ'
  data: 'aes1:225d43fa:D87NYn1wdPL2mUhIIZe5F5ZY3qdF0Ugf74KZdttIugs1DcMFKAXzKCqN7oUlFNL7n7kYsl0zKeKGdcONK+rcX8A'
- id: '06he3gfcr9rlbbopbe70pvnbcc'
  tenant: 'default'
  flow: 'file-grow'
  version: 1
  biz_id: 'in-pieces'
  status: 'waiting'
  current_node: 'sleep:5'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736132400000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: 'fb81d2859769f577'
  parent_id: null
  owner: null
  revision: 812237246695780809
  crashes: 0
  has_parts: 1
  state: 'aes1:225d43fa:D85SJEdUr8yy9i6f78YUGJjLE4LkAkoYDP4ncxJ89MBKzZRXrP1K+FcBKnQ+sDHRZjx3k3M2Y2LN8PruXDPJBRGjPkGacTnVVPCgIBSlx9CVqYPz75g7WiZ2G3N6sMPvwDmU2HewxgOOYsVznJx1d5nhsLWRWSKuWD+q9Y4cOeQn07F8JRRyUv3rJuUwRaYIDhna5KLvr2DTwrlHVordAG+E/4oext5id0+iZt4tLqTBegdT6f8Ti1lDxOryON+O'
  data: 'aes1:225d43fa:D85RhP7CXZfsHbQrZGRIljDqg8XH9xhteoEXuNRNOctVmTXYZIIb5RS/clECZvtydaKpW3yI3zBwJEqw72mGVVM'
- id: '06he3gfcr9vdj2g3ga3dqdrrf4'
  tenant: 'default'
  flow: 'go-indexed'
  version: 1
  biz_id: 'searched'
  status: 'waiting'
  current_node: 'sleep:2'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736132400000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '6665a0bddf40ca1b'
  parent_id: null
  owner: null
  revision: 7836147103903392514
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D84pqZT8kWVUf7uVbTq/5czXOgc7Zn0AoNW2kG27sBexomjMs0Ws68NZVbOgVOxVJiPEZ/1PJhDRbHaGXP3Y6jUQ4+3E2BavyDOB76slu1Omh9aKIyG84xlX9LTNLetXB7QiUh5phj8A7ko/29yIg3mAhmSu+MUVrLr9VNbS65MHWBoJGu0ebm5e3SGKYGoUo9PWC5nKtnNJfekvKYXY+CC8Pwe1mYRUmQmQoM1voSSFFvJ5Dz4ZxgOsVUA/eCxA'
  data: 'aes1:225d43fa:D85IVuVrajmoHNYdQa5/8UpmQPCEdFYWi/3PfAznNM3K2ylLn4q0nGEi0OCvk4mmQcGhyqXTCYOexZpxow'
- id: '06he3gfcrdrq32223bujlcptsg'
  tenant: 'default'
  flow: 'file-indexed'
  version: 1
  biz_id: 'searched'
  status: 'waiting'
  current_node: 'sleep:2'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736132400000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '35c1419e4e717716'
  parent_id: null
  owner: null
  revision: 2138642079165292109
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D87v9EBIgBONtP7uOr21KP+d9Lo45djew8JmUwdrrf3l/CUfGqP83U/89x3MSmBOxNFi2qfpEbRKOGhxHFG0Zdwd3+APBEhRkyY4QS/Fb4IZNy356bEHddE8/gjD4FQ0/cD8TNYDvB87uuUC8OkZ8s4Yb+gDko7rrCIIhtZoAgCys5nTLnya8al/Tm2HTcOTpo0AygATHXwhEVPsOI3RVWvpggix1RPbFoMxFKqVl1+sHGHr1QsnfpQp6iYEX4ED'
  data: 'aes1:225d43fa:D86vgvHc4e+6sNwiU9ff4L+wklU0DZ9kihLS09dKm6IIikKdmjOGwh2q4j3OFeqtSIp+pklBlSc+WY4QEA'
- id: '06he3gfcs5qov3qqrfaubv04rs'
  tenant: 'default'
  flow: 'go-sleep'
  version: 1
  biz_id: 'child'
  status: 'waiting'
  current_node: 'sleep:2'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736132400000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '51b39666c47cec62'
  parent_id: '06he3gfcqhrbt4eipmqdamai40'
  owner: null
  revision: 292178617588822985
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D84+XJIBmX+G2rtl9QB4lZD9g24yv4pthS1AfHQ023D92j1LgqHXMzSXTYD3qJ6ntX6tmOjxuJnbFlabemwMVnTvgVN99Dl2lTp7ukZuZ0fwsznOt/LauzhILFgTBfuFM9qLV8UPJFjQ8h11bgM6PXsZ0Stnq1+EvkX+X3Fpnltax6jG6Y4dQX98rQZqqbKlCwVBZHb15C3mTIx/7AHfnfllxCDHbX+7pmuOSdL0utMvGwVWvgSJ2a6sVX7nTLuuMIvWAsyKCm82D3QpgJePDp7oD0q2eOk5MU7mt//K6kVM6dmTMjt9pdjwdB3sUz3iKFWZv1SiImIxda6RfSwHorCSozZdSis4s8K2objQo/5/HI7LnK/OX4EA5J1JvgLhiuirJwSX++3LbyqzNiLDMHHHnM4SwElLMbIvLt4qOQNf7Api3f7O/VGDVwhZ'
  data: 'aes1:225d43fa:D845zaKj1xt/5r6ub/Y/q6Uv19ggMv7UmJ4Y4Up/HLSyZdmpM6nyrDjR3+1l4iVL'
- id: '06he3gfct1ts59ee6gfbshbmvo'
  tenant: 'default'
  flow: 'file-sleep'
  version: 1
  biz_id: 'child'
  status: 'waiting'
  current_node: 'sleep:2'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: 1736132400000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: 'c5cc69cdeec64e00'
  parent_id: '06he3gfcqhurp93b5r59n1rlds'
  owner: null
  revision: 2122378901773778577
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D86pltk9OKuIsyPSddE5ksc/qqw4vitGN/MD65L9pFTHHhkZf3rK6DsBAT6zVdzG/4tgfCA5fMyFhqwh/xRKEPCWp0RMlYXfGU9vgSGtf6aOwrEpCVJbw2U9LpI8xF+Nq0hjjPNWORDj17lHis3b9iI+/IqL8ghhmqgQux9mg/TZszphzpHNtPyk2k/M2Sqzt1Aaly7hyg4dQeUja271JV+0h4kAx4JaKCScuFCNCp3qmxbSaGp1j1j2/8ZNOG1xQj7xVfnPWKt2nFdWZJbbqpXh89QDQL2Kkwe75qUNGZGOR7hJ5VEvCT2mBryfagQVm6JC28CAJHQMSm+QlTvv+hb3sHrvah1kEPXsbABgKNbSihBdUIcqhqAcZ2nZQD15lgx502yL9TXhxrwt/KzgmwpH1b1aGLlGJmeoTgP3ds+v0vFXkmg3zokErLN+'
  data: 'aes1:225d43fa:D85CztmOC4QWqDzIR3h+ayFoVqKFNfEJykASYTxb5Qq6fRtZtxk19VQim4UmgNn5'
- id: '06he3gfd4drh56mjp2vaftr8d0'
  tenant: 'default'
  flow: 'go-turn'
  version: 1
  biz_id: 'next-in-line'
  status: 'waiting'
  current_node: 'first'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '6400df0227562ea7'
  parent_id: null
  owner: null
  revision: 3073428359126428897
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D87zUj4aPt/zUf+tVX0GTWDH3FdRyysfztIng/g8VMhCZRl7PeOuY1w7kmW6+iQ1jYzboJtC3bfS9OVDWcT1VzoanjtZUjo3gus7Ix9M8Hh0CafAYvxABK3G+nY9GquOhxm84KRcNDP/yakUZ/3WpTxKtLT0e7/qpWClXyAupipM4Y5b'
  data: 'aes1:225d43fa:D87XuHHtZ3mgEvkrZEnpjgwJIW4QGSl8/OgNlMQHUTs'
- id: '06he3gfd4dvcb5v3ctniodkk70'
  tenant: 'default'
  flow: 'file-turn'
  version: 1
  biz_id: 'next-in-line'
  status: 'waiting'
  current_node: 'first'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: 'bb895111d7ecc58b'
  parent_id: null
  owner: null
  revision: 1398721307937601145
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D84yvnbhZ3EazPyhCucpk96qTyTLIgFeGmxdhmrHoaKJzo+b57wIPO9XAQxN718qvqoYOQNodX9sxTU7lfu8lS/eZ3l80KGayl22FWW2q8SEWjrH+NfyalVwpQ99nn7tkEi1+bho4XQHaGd2uuRm7+kPAGcmj/gI0tsjVcLrkTVJQIOV1J8'
  data: 'aes1:225d43fa:D85LupqGxT8Ww051KC0s46AThAwTdtKrJfowzd5LFo8'
- id: '06he3gfd51phn0au3vsaj9mf78'
  tenant: 'default'
  flow: 'go-line'
  version: 1
  biz_id: 'dead-engine'
  status: 'running'
  current_node: 'second'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '1dfc9b2e58a57c92'
  parent_id: null
  owner: '06he3gfd55oldcipaggcedm37o'
  revision: 6049094577905531719
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D87ZStL30Q3Wx9bzqFGq9oPEU84rA+B9fV87iKWIxxhVhqLRv+dGSc97a8NufUb8jFuSbVKaVP41gY6jtFkJk5fagRpQZymt4ew/aO8JsUs4iXw+KqQ5NBBtnXGiObhMVewIRiFOktYMPHaiMmuHqV5vS69mY8Y7wuKlfajb6hUIZPCuxSX2bwOmeSXxafxmhNFjRU4jPjlXVEWbNHuvJPguseOFl4ad+ZxHCGIkjxwjx+ovNk+ieDS05ME'
  data: 'aes1:225d43fa:D84TSWw/jPng+Kerz4dDbjY9ktnkYCzEf8Is5Gv3gHqca6GV0GW39+OJT06n/9MP'
- id: '06he3gfd5dqlf4js7uhpt8mkp4'
  tenant: 'default'
  flow: 'file-line'
  version: 1
  biz_id: 'dead-engine'
  status: 'running'
  current_node: 'second'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '2c57b388e652f3be'
  parent_id: null
  owner: '06he3gfd55oldcipaggcedm37o'
  revision: 1017990785539371851
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D85xHO2IARHq9P6wVVkEqw9Vb8AyovMC+2gveU9AJ2moyR6YXjQuqFpq25ahpZnb8Sc6p9Ca9WBaRPkMJwbFJXIUTBXJUX24BCTvSWnAydjsYjZKZicUMe9i+PBhfDMAV1KPVZSWaaf0KT0M8VAI+21oBoXwK4pTl9nDk6O3qhpJsxwtX4xSZkCk+6xeZGsZfpC0bEjKh77aM1xmVNrwL+WNpp6rOToUXoNRQ55wtharLj/RKXTqfNZyG8M'
  data: 'aes1:225d43fa:D84Fts+pRbJDh3yvrgtlWxgPdI4L4duIeCTB1iJzijCjbRDQGk5AIQY130AL95ji'
- id: '06he3gfd5hpqr5qmpfcdgrvo38'
  tenant: 'default'
  flow: 'go-line'
  version: 1
  biz_id: 'repair-in-mail'
  status: 'running'
  current_node: 'second'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '1dfc9b2e58a57c92'
  parent_id: null
  owner: '06he3gfd55oldcipaggcedm37o'
  revision: 5357996424890448644
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D87jayzX33H48M4+31ic+keRgllyQGp8A4qxssoySAaK8VklyO7KbdGZNaOFuEUoCDi+K30smIMevURlgnIx8HfeK2fq5LeGL30+BAkMRkgLKWDshBtfq+NpVhb2hCye8sf6Jfc232biRkF+iC7cBJqgxbLhJDT2XsMLX5D9AZQl/GZu5dFbZA+zmzQ0BZVyYeJT0lstJjPDskltYFRAwJ0HnxZ+Mk1diW7JR9kIHgPeX8lsSX2WvBXwJMo'
  data: 'aes1:225d43fa:D869qzHnzkZZnNbSbY+8MrKcqY3zkysINVa8dQDqxgazAbngcGRCrpnIrDcmGopa'
- id: '06he3gfd5lo7t8p02sgteuoat8'
  tenant: 'default'
  flow: 'file-line'
  version: 1
  biz_id: 'repair-in-mail'
  status: 'running'
  current_node: 'second'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '2c57b388e652f3be'
  parent_id: null
  owner: '06he3gfd55oldcipaggcedm37o'
  revision: 899859031458496507
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D862fbljGZLr0WUGIKQY9vf5bYYr4NRFvV56FvzgpRjX0YECzicsP2C366mNvt4qjGUUC7ksqE3HPni87t0+DglNihLgwckZgIAm4gHs7iAsaRNXGWUppB5krhWjEjfW1J2wXHd7vB23rvHtUg3G5SloO+0wPUaTfWsRXlVNHL5KXPeL4qyn4s/5W8NkPoP0qkLn/3EG0H/gzJtjSYQ4dWjTjp7s91vImAkls8PMGFX4HiaTsy9lkkC0C/E'
  data: 'aes1:225d43fa:D84+pNcPPuQB/ROVNBfPayeiKSPDmJlm58vM7thArAS+ZkS03BITYv/GpY9zmb7K'
- id: '06he3gfd5lve70a55evj76nl5g'
  tenant: 'default'
  flow: 'go-job'
  version: 1
  biz_id: 'with-a-worker'
  status: 'running'
  current_node: 'first'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '4283ce51d9c2b22e'
  parent_id: null
  owner: '06he3gfd55oldcipaggcedm37o'
  revision: 2798994634958652859
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D86WRDGvr4voU8rkTl2sySX/xYoeGilBhgcFLgq6IjxILbNrOuvJK+YSsgfcCccu5RishTxHBewm5Gtn5BEoM7oVYRxm8uehD5iSYRa55Ut+QN4wGMvJLKd+w7cgAatNbGu5etT/5yekDpj66WWVcm4emGvMckxtzVAR9qD4ZQ523aNYPhSBul3RCwz1KuXopfERcpL8dEMF6SiruXKPQnZ84V7NmKPa05KEizOGRyeIuq9QohuK3yv0+UdlYu5w8/mAIb6H65CpzwGUNCMqA0EMWdcflDBqkShZCZJfpyGFM89jif0fKL3PA6SVYGhFhjRQ5TLcxsxbIoU0P6H/Gf0Pxjmg4HR9YlCRrDGoq3jpv012EML0WVlul2Bf4LTpeir3MaJTF0bkeptCM1lso/y0FzAbIbEIjsW8BhNRuCz6zBwEISNz/lbuM3YJxgsD7pxe'
  data: 'aes1:225d43fa:D84vYuoSEBvCfX0kYGutNlI+Oqc4N4qVWRuFGTaEAQ4'
- id: '06he3gfd5tuahf7dsh7lk47bs8'
  tenant: 'default'
  flow: 'file-job'
  version: 1
  biz_id: 'with-a-worker'
  status: 'running'
  current_node: 'first'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '81e9f97ca5e3019e'
  parent_id: null
  owner: '06he3gfd55oldcipaggcedm37o'
  revision: 4475351454872482258
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D87ZN50zXbr2t/ZRNA4m36Y0eyr1b8Fjzs1yaIO8bjOd9ifFF1VNIqCK+6jZX/clVQYUixtgAbBCGoUSOhy/62Jbn4o18cdkPQCrTyqQpxidrCM3Y9Y5Gu8y36t9oO2iifc0oxzIFh99qsy73DYgwaJVwaVwxCAlY8KAbyVTnOpSEdoOmrTKqa/ivULvE6x3DGmbRvD8uHOgMvrVQBYrx+QwcazmVmHlECc6BfhMdJ8ym/UaojyXDX6PkqRgsuAiCNTGf/E1CdgxPyvbw3trux4Tmadl6qaVakeINbotA69NBO8BT8BJ+MjzHXCSR9FK7hPU0P84r7AQVFt79D0SZlQB1cF2Q3Dcnj9c3oD/GWgh+r12p6wL7Hc9yxt6JJlVm3+n7AsUagGEY+jHry5Ip4beanC6IpmoZ573jK67kNT2zZ8bQ6lLpiqHBgXpKAl3Msk6'
  data: 'aes1:225d43fa:D867tbi+BAjPCwBLqzjRK/f5qxXJ5MI+j7CIbY1Tq/4'
- id: '06he3gfd9ho5f69sfdhl3hkopo'
  tenant: 'default'
  flow: 'go-line'
  version: 1
  biz_id: 'pending'
  status: 'pending'
  current_node: 'first'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '1dfc9b2e58a57c92'
  parent_id: null
  owner: null
  revision: 2530680866531918027
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D87q0RxPY4QlmnDJ/DBnwgOXkAtTuiSBPtna4Fklh4U9dwBcuU5O52qsGlzZSrTEq1IT6RlAo0DUGuQCJFQs3a6hJwUiD5qN7nYKWneGRd9lnRAKTCLXfjN8NLl0018ji6mrG0oTVXZqHGZWWY/MM5MsZ9YfrWanUng+XYMgW8+W8B0DXe8QhTb+l0uivVg'
  data: 'aes1:225d43fa:D86csn6vDJ690Cdr3GMQoaGMB2ssiKoRJf15TQ9Ptvs'
- id: '06he3gfd9ps4n8a9uo3mtaaof8'
  tenant: 'default'
  flow: 'file-line'
  version: 1
  biz_id: 'pending'
  status: 'pending'
  current_node: 'first'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '2c57b388e652f3be'
  parent_id: null
  owner: null
  revision: 4470128429245933994
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D86npg1D9ALt4+bI964BFLsXP4GFDaJBl66Baa3PqYJgA2UrinV7ZBQKQTkoTcq5MKIXaQRj+80Wo7KYQaRb0ID36aMl0JGFP4h24pnqjr4a/JoSxqfiLv4ik8qinDiLTpKNVJwD/divs14q1U4JtDUiyRYkTrvDr/RYf2yk0PvjElnE2CeIDTpS1yyCeYE'
  data: 'aes1:225d43fa:D87FMQNMVLvgmjEoR7fDcWM3g/qurTrKvroP2f6z3eo'
- id: '06he3gfha5un1b3ehgm7egcma8'
  tenant: 'default'
  flow: 'go-turn'
  version: 1
  biz_id: 'last-in-line'
  status: 'pending'
  current_node: 'first'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '6400df0227562ea7'
  parent_id: null
  owner: null
  revision: 5349022894857503731
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D85/4EpwFU94pYM/GAEzqstkwFF7AmFgvsyilrxsWYb1faDCHoPNExDAIUNLxWtgSKS2bJyRwYcdRDcYXS9z1j8gFYpEdFKbMCsEyFIkA9GvjQgKbFfZnfsUt+5TMPO/vXiKljUFKY/QTWy/h96QpE2kSAPHLr00IrwVCFhNV2FPqLJx'
  data: 'aes1:225d43fa:D844VRGmTLL5rS0piwCshTiSU7vYX9BNmUwve+xix28'
- id: '06he3gfhadoo537u4trosjlo08'
  tenant: 'default'
  flow: 'file-turn'
  version: 1
  biz_id: 'last-in-line'
  status: 'pending'
  current_node: 'first'
  retry_times: 0
  error_code: ''
  error_message: ''
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: 'bb895111d7ecc58b'
  parent_id: null
  owner: null
  revision: 909206029592768908
  crashes: 0
  has_parts: 0
  state: 'aes1:225d43fa:D85ENSHcMvbmYrHgCflzcvXs4dzxiyjpabMPpiYXtkANnW3qqg4Ge0iJk9RQXhYy3jnkrWXe3bLQ5emH8nA6agMPQvzUG7TtXtF5ByJdvFW7b3pGDHI4T09XZHx9Z3sgf9aTuWodzRoymUbNdMy5bFpCe44KYpVj5fxmqruyxq/YvUoGEcs'
  data: 'aes1:225d43fa:D87qcg+s7Cgp9oSYzJrvmArGNpYOqffmoSzBNFKykt8'
pawl_job:
- {id: '06he3gfd9tul31n5efn2im9hbk', tenant: 'default', finished: 0, revision: 7539471661621458528, late_at: 1736121600000000, created_at: 1736121600000000, updated_at: 1736121600000000, request: 'aes1:225d43fa:D87ubISPqapzX/xYlVJyKutTXDZKJ9v7aeiReSjI+AQe/cS3N8rgk/48aWu2MlBPSMaOZ6gg2XNLpNU3CDhHIUk3VNrsGDc9msZCKC6t/5f964iBoBympnwHB3kFX/lY51AfXR2qHQFGoFUru3NDEoq4xLxith0EuaH0bolTeft1udsKg0BygzoBPx7pxj0pdMghmnmA7XttQ37ZOejBGtmlIEzwa6/Al/+4TgWq1RwyWB18y0e6Fbc2idRRQ2dOegB0ghAFWPF/PM4gGPUKd7EhU9r3COJ9Y0mZYHaajLLTrTdKp/Pj0F6w4qKtPuadmSp3Oatj/V3Qs9fKoUuNF9Rm/ek7QBfc+wR4tl78GPjsfPH+N6aEForkcXbYCDzXtmfCAw7h/0vHJekY0ycc9+y5PkmDvKRc3v/NOgfTCem0cYag5DuIHm3i8B9qo6ziF3cHfu9725meLRDhHaL5jKBXyJW4tVIs4AE9V+RyBvo3m4RFhuV3/0J+uH7BD4Kgc+OWy+/CsNsebWGmiQLUf/tYRKZB/s0TWafM', progress: 'aes1:225d43fa:D84alE578JU5qaOxNEU6nIbTpeTc8QJgUr1H26bgPoUaemkvbHbLtHxJKMBC3SQpSOcGNDqpBSX0iDqD7JWMU7u+WsoMpwP7jjN7evzrJOQ89RCWi8/YgkXZvH+av8SQDBhar9acOB9UFG8VHg1op3VMtsJC1u1NRwFm7GDTH2j27624BLcNJLfoVnt9zMt0QO0uXxbAUxpKz1kSaD2wIZtNaurN8TjVuLdsDBEkeIm0xC0Yhu8uaGmct/9asHbIYc1fTfPawC0Jb2jITybeIaZrqHAuvvb6/Lh53l8C/aofLHD8Wo7XCXxceysMMSOPzPgUEo3xLCCRZ9RcE+scukPY6uuAg7+pxLuUQZAFM2ZqvhDJWerDoux6Epc'}
- {id: '06he3gfda5pe346k8mhs0gup2s', tenant: 'default', finished: 0, revision: 740421852897394331, late_at: 1736121600000000, created_at: 1736121600000000, updated_at: 1736121600000000, request: 'aes1:225d43fa:D84BQKZnF10+aMSVLF/CReAcDJHUDPgBtgAy/zqIFNVQd6Hy7gwe7xBjChKew7doduJJ2PzEWDvjBbC+yrBUYnva6Y7ewoMEW68Gt04x27NWncoHpuSEept/UYcTB22I8MSZtUlkpMj7lHGFXV4bp2k1a0HgrHVtgV9pzr7oqrGt2yY+LajdtO5UzPhRCTsSsm0mdL2BDNhGJSWNAKOcGLcSKTgKUAKINBOFehbpIsyxei9OqeUIWvLJoQy5C+qwG0S75Bndj1RRzqrnRCHElQn2WfqwLF4fvdhbLZNaJli+qAfilmIcEalc8NXO2IRb+vBtEwA3tKJ0W6Kax3w+dbqoC4XlOyuI4v0V2dlWD5VDenxXpT3Px6B6d3p7hKg267zgoGQDNoMKS5Xu6vQYvpTAPD8CHTj+TmNFmVHDc5y1PxYcgzv5aYWwWYY99xFOItq+nPtj7qDFoVra4mxYz/g7Z0IM61/vCZtzEYsazaUdsPa4IinXp/HoROkK+2SpNcUioZ6szZF3z6NH97s4a7Jn8+pQFhDg1qFELxQ', progress: 'aes1:225d43fa:D85ITQcUoC4GsQ1zgclh1hgm4Q9N2EzPSFCa990n/kep3lgh1zw8Ns6hUUwnhOj0LSqms8+44pHRx10aBeHTKk/DybvciCYqf3i0Q5i9IpeY0QKfWcJgIwVVkFCbPBM5ZNhO/WDGcbXqFXb6OgOPeOEhqSu1zREK0W3GjyC0Qo8keJLoybYTdsPAP6MCeBeAtNI6UVCYu72xECCUcu97cx23RPoB1XwuRHM/xL1elYoSIs3+BaBq9UCzQJ87HXvU6m9ScnqLbv+TEwKwNxXLMda7/fBq5zBHSVP2wgCRmQkVG9695dV7bqBBmimgNWy8rd7LCs4aB4t5B8sLYml7wrX6lyO45v3VS5L+ovix6WvCgu0+4GA23AeCtuM'}
pawl_job_target:
- {job_id: '06he3gfd9tul31n5efn2im9hbk', part: 0, ids: 'aes1:225d43fa:D84StfePoQ4c+MGuNuW9BwfaQ+JSZee0rwvKU07EIfotU7kdTYFjDOOcP811ooXLwEEITd6W7a2La7EKK7ctH+b5MfBCQbfena8Gb43J7ak'}
- {job_id: '06he3gfda5pe346k8mhs0gup2s', part: 0, ids: 'aes1:225d43fa:D86XShetpRjykwWO3XvOyksnQ44GE3JW8i5QrEz6yVyPc9YRgAXL29DQ3LyeLBMDzcjUa1DD5HTwPa59Q2A7ICWsof8HyozgY1byi/n1S3U'}
pawl_key:
- {tenant: '', scope: 'realm:', key_text: '', id: 'UB4RHYE5'}
- {tenant: 'default', scope: 'event:paid', key_text: '10:timing-out:one', id: '06he3gfcq1s6n2h24o1jf9a3fs'}
- {tenant: 'default', scope: 'event:paid', key_text: '13:event-in-mail:one', id: '06he3gfcq5vbv6k1esr8ktcmqk'}
- {tenant: 'default', scope: 'event:paid', key_text: '13:event-in-mail:two', id: '06he3gfh8drtpdtr2fumsaq834'}
- {tenant: 'default', scope: 'event:paid', key_text: '8:awaiting:one', id: '06he3gfcppv832sumb5j2bft94'}
- {tenant: 'default', scope: 'flow:doomed', key_text: 'tallied', id: '06he3gfcmhpbh1ban867l87v0s'}
- {tenant: 'default', scope: 'flow:doomed', key_text: 'told', id: '06he3gfcklt3f31rtlucju9etc'}
- {tenant: 'default', scope: 'flow:file-background', key_text: 'between-runs', id: '06he3gfcr1ouja2uk5ced3lnug'}
- {tenant: 'default', scope: 'flow:file-event', key_text: 'awaiting', id: '06he3gfcptqstcd14bs4nfj88s'}
- {tenant: 'default', scope: 'flow:file-event', key_text: 'event-in-mail', id: '06he3gfcq9qgr0q6g98963ll2o'}
- {tenant: 'default', scope: 'flow:file-event', key_text: 'timing-out', id: '06he3gfcq1usb41d8n7adc3i8g'}
- {tenant: 'default', scope: 'flow:file-foreach', key_text: 'long', id: '06he3gfcr5o6l9or0jphbdj1go'}
- {tenant: 'default', scope: 'flow:file-grow', key_text: 'in-pieces', id: '06he3gfcr9rlbbopbe70pvnbcc'}
- {tenant: 'default', scope: 'flow:file-held', key_text: 'step-paused', id: '06he3gfcpdrh9e05b0jve6gft8'}
- {tenant: 'default', scope: 'flow:file-indexed', key_text: 'searched', id: '06he3gfcrdrq32223bujlcptsg'}
- {tenant: 'default', scope: 'flow:file-job', key_text: 'with-a-worker', id: '06he3gfd5tuahf7dsh7lk47bs8'}
- {tenant: 'default', scope: 'flow:file-line', key_text: 'bulk-repair', id: '06he3gfcp5patabrur8vcq9af0'}
- {tenant: 'default', scope: 'flow:file-line', key_text: 'dead-engine', id: '06he3gfd5dqlf4js7uhpt8mkp4'}
- {tenant: 'default', scope: 'flow:file-line', key_text: 'delayed', id: '06he3gfcolrvn9pm6hirsv21tk'}
- {tenant: 'default', scope: 'flow:file-line', key_text: 'ended', id: '06he3gfcohrol1mfdmdpkr061s'}
- {tenant: 'default', scope: 'flow:file-line', key_text: 'large', id: '06he3gfcots8t3uqidr4ipv8ts'}
- {tenant: 'default', scope: 'flow:file-line', key_text: 'parked', id: '06he3gfcp1rmdegq9qr5mo673c'}
- {tenant: 'default', scope: 'flow:file-line', key_text: 'pending', id: '06he3gfd9ps4n8a9uo3mtaaof8'}
- {tenant: 'default', scope: 'flow:file-line', key_text: 'repair-in-mail', id: '06he3gfd5lo7t8p02sgteuoat8'}
- {tenant: 'default', scope: 'flow:file-line', key_text: 'retrying', id: '06he3gfcoprlp5t9i3g1gifdko'}
- {tenant: 'default', scope: 'flow:file-parallel', key_text: 'one-branch-done', id: '06he3gfcqtqvp7rdmk2mvm964s'}
- {tenant: 'default', scope: 'flow:file-parent', key_text: 'parent', id: '06he3gfcqhurp93b5r59n1rlds'}
- {tenant: 'default', scope: 'flow:file-poll', key_text: 'polling', id: '06he3gfcppp1n9pgi9molim5c4'}
- {tenant: 'default', scope: 'flow:file-saga', key_text: 'half-undone', id: '06he3gfcqpsrh07cslqd8j1c58'}
- {tenant: 'default', scope: 'flow:file-sleep', key_text: 'child', id: '06he3gfct1ts59ee6gfbshbmvo'}
- {tenant: 'default', scope: 'flow:file-sleep', key_text: 'paused', id: '06he3gfcplqjfa4p7n75dp1fns'}
- {tenant: 'default', scope: 'flow:file-sleep', key_text: 'sleeping', id: '06he3gfcphsr1ddgj54tqkim5c'}
- {tenant: 'default', scope: 'flow:file-task', key_text: 'answer-in-mail', id: '06he3gfcqhosh9kmqbqh0i08pg'}
- {tenant: 'default', scope: 'flow:file-task', key_text: 'half-approved', id: '06he3gfcqdql9e3bblktgqc1fc'}
- {tenant: 'default', scope: 'flow:file-turn', key_text: 'holds-the-key', id: '06he3gfcqlul58skg8ml7vrj1o'}
- {tenant: 'default', scope: 'flow:file-turn', key_text: 'last-in-line', id: '06he3gfhadoo537u4trosjlo08'}
- {tenant: 'default', scope: 'flow:file-turn', key_text: 'next-in-line', id: '06he3gfd4dvcb5v3ctniodkk70'}
- {tenant: 'default', scope: 'flow:go-background', key_text: 'between-runs', id: '06he3gfcqttrhbv89fck6bqcgs'}
- {tenant: 'default', scope: 'flow:go-event', key_text: 'awaiting', id: '06he3gfcpprul5ugvoj6vcl3c8'}
- {tenant: 'default', scope: 'flow:go-event', key_text: 'event-in-mail', id: '06he3gfcq5rrj9d67bqhdfd6h8'}
- {tenant: 'default', scope: 'flow:go-event', key_text: 'timing-out', id: '06he3gfcq1p7b6lb9sehgg1ebc'}
- {tenant: 'default', scope: 'flow:go-foreach', key_text: 'long', id: '06he3gfcr1s9lfcrqiqg73tq98'}
- {tenant: 'default', scope: 'flow:go-grow', key_text: 'in-pieces', id: '06he3gfcr5tnfdjj4tqn012jeo'}
- {tenant: 'default', scope: 'flow:go-held', key_text: 'step-paused', id: '06he3gfcp9r655uu96clf70nv8'}
- {tenant: 'default', scope: 'flow:go-indexed', key_text: 'searched', id: '06he3gfcr9vdj2g3ga3dqdrrf4'}
- {tenant: 'default', scope: 'flow:go-job', key_text: 'with-a-worker', id: '06he3gfd5lve70a55evj76nl5g'}
- {tenant: 'default', scope: 'flow:go-line', key_text: 'bulk-repair', id: '06he3gfcp1ug3789vj61tmmfus'}
- {tenant: 'default', scope: 'flow:go-line', key_text: 'dead-engine', id: '06he3gfd51phn0au3vsaj9mf78'}
- {tenant: 'default', scope: 'flow:go-line', key_text: 'delayed', id: '06he3gfcolocr9i5dut4hbdmtg'}
- {tenant: 'default', scope: 'flow:go-line', key_text: 'ended', id: '06he3gfcodomhdn2uc6d34ti08'}
- {tenant: 'default', scope: 'flow:go-line', key_text: 'large', id: '06he3gfcopvj1aidefg63agen8'}
- {tenant: 'default', scope: 'flow:go-line', key_text: 'parked', id: '06he3gfcp1oep14jvhnmc8rlco'}
- {tenant: 'default', scope: 'flow:go-line', key_text: 'pending', id: '06he3gfd9ho5f69sfdhl3hkopo'}
- {tenant: 'default', scope: 'flow:go-line', key_text: 'repair-in-mail', id: '06he3gfd5hpqr5qmpfcdgrvo38'}
- {tenant: 'default', scope: 'flow:go-line', key_text: 'retrying', id: '06he3gfcoposdbcaisk84rk1j0'}
- {tenant: 'default', scope: 'flow:go-parallel', key_text: 'one-branch-done', id: '06he3gfcqto3d43vj6hvjrt4ps'}
- {tenant: 'default', scope: 'flow:go-parent', key_text: 'parent', id: '06he3gfcqhrbt4eipmqdamai40'}
- {tenant: 'default', scope: 'flow:go-poll', key_text: 'polling', id: '06he3gfcpltnh0drug0d9614cc'}
- {tenant: 'default', scope: 'flow:go-saga', key_text: 'half-undone', id: '06he3gfcqpq2fcg94spim905no'}
- {tenant: 'default', scope: 'flow:go-sleep', key_text: 'child', id: '06he3gfcs5qov3qqrfaubv04rs'}
- {tenant: 'default', scope: 'flow:go-sleep', key_text: 'paused', id: '06he3gfcphvbl7al7hh3oa5gjk'}
- {tenant: 'default', scope: 'flow:go-sleep', key_text: 'sleeping', id: '06he3gfcphpbl72cfcdm22m3s4'}
- {tenant: 'default', scope: 'flow:go-task', key_text: 'answer-in-mail', id: '06he3gfcqdtk79u360hcv15goc'}
- {tenant: 'default', scope: 'flow:go-task', key_text: 'half-approved', id: '06he3gfcq9vaj4uns1mt5qvja8'}
- {tenant: 'default', scope: 'flow:go-turn', key_text: 'holds-the-key', id: '06he3gfcqlq9p9ib34d2uie1t4'}
- {tenant: 'default', scope: 'flow:go-turn', key_text: 'last-in-line', id: '06he3gfha5un1b3ehgm7egcma8'}
- {tenant: 'default', scope: 'flow:go-turn', key_text: 'next-in-line', id: '06he3gfd4drh56mjp2vaftr8d0'}
- {tenant: 'default', scope: 'flow:tell', key_text: 'ended:06he3gfcklt3f31rtlucju9etc', id: '06he3gfclhri14b4o0ambtkfo8'}
- {tenant: 'default', scope: 'flow:tell', key_text: 'ended:06he3gfcmhpbh1ban867l87v0s', id: '06he3gfcmtvbp56he9ordpjl2s'}
- {tenant: 'default', scope: 'flow:tell', key_text: 'failed:06he3gfcldssvf8i9tl36mggjk', id: '06he3gfcldt11753q063l5kuus'}
- {tenant: 'default', scope: 'turn:file-turn', key_text: 'account', id: '06he3gfcqlul58skg8ml7vrj1o'}
- {tenant: 'default', scope: 'turn:go-turn', key_text: 'account', id: '06he3gfcqlq9p9ib34d2uie1t4'}
pawl_notice:
- {kind: 'ended', id: '06he3gfcu9p7vdsae95u787bgg', tenant: 'default', notice_key: 'ended:06he3gfcodomhdn2uc6d34ti08', bytes: 326, data: 'aes1:225d43fa:D86E0TcPgX8QNkmnV6fCgQPKtp3efpF1PTNjZuRxYIW+Osdc5rZigjpdBkyA4ejIUbshXQccGXibW4LvQO+l3TCi+eZiKSQjj1MzIWi5o8EO1oQ48MvdubULge+5vFugn88kFLImUnPgtJSq28lrbEZa8ALKEtXtwS0W88/xLYNPzOPQvZHJebTBHdJh6D76aaTwdaCM/n9Nw+HSRfl6AUHqh9ccutyC2FoMpM3yjBjhvps2q7lf4xM4Y+DDNVQ1oRIJ2i44TSUYjIuMUK1ERf0LT2UWuYm4pEfXuWADQIM1ER0CtSpPqkDqVcQ5fjDseHN15mmR/XmMYCEfX5f8NoJiP6DOX2yicYJGXqq3kTDtO391b8JLrErKMcCgzc0VnxcT/QKPZm4mFHJAlYGMwpcY2yjwOulYwFy5AQwDGYEv2hVii62+L25I+vrZ1j/KJ2U/3XVcOF6LePStbHMnDJrWLeI'}
- {kind: 'ended', id: '06he3gfcu9p85a2q55qenjhs60', tenant: 'default', notice_key: 'ended:06he3gfcohrol1mfdmdpkr061s', bytes: 328, data: 'aes1:225d43fa:D86ERdTklj5VwJn6rwT11L+ZXkarJKx2WJQYbvCPtnd0Hl2zJJmP2Q5I+msCQzvsM+jZcozVdV3yxccJc7tDGcP7dZTJuxY9iEXTV42gDCdRNa2p+dCwTgvuzernO3CRhhlQrQ+fdGCWggWFjIFE50jxEelWYZTooR0SmRrpUx/sSDJGFVLHxjytAVLSPdygtxNolJEHHs/SLMC7igXuyOjDzAmX0IBxVkG3rDzUBeX670COckTw2a03e/PPqtiJ20wuWF0QjS4NKUDY030+AjwlLP9W2L4lZoeTyFUdIZehgmtEL3G/xjnqVTaFXiroKaPuvLCQoloM6eJmEUEVmyYURvc4HywIEgsXYpcAhnOmT6NgUVoifzdUcmgNSwCnJPO6knJJ0aoPjYaTGRFPthxCTuVHOUUTpJGZBmDghB2Tu7EVbEYAiAxvrKjGRp6LChHvh46mOT4ZhwulNvJLXK9m1kU5RQ'}
- {kind: 'parked', id: '06he3gfcu9p895rljbj6tsaaco', tenant: 'default', notice_key: 'parked:06he3gfcp1oep14jvhnmc8rlco', bytes: 307, data: 'aes1:225d43fa:D87G4KvGEQTHwhFdKq29l/QqZhbaT52FEFgRu+pB3mEvrEoY+TTALQc+emBHdxvURuprXdmzZ9ohxnf0Aleq9eziStoic/3jmD2YxTVaITRjTkwy9nsdkNk1PqeryPK0eqb5a+bTrOGFbY+FS8yHt433Q5uYnnLzIaI8IYyYlofRqYcbVREAZYVkvjUGiKEbO27cT0x/OBcdf+wNFS8y58LLhxBs8HC00pdzGcKnCpMxYylTwNqGnMOJmuKcRv/hPZ5CGzQYNypg426sRGafF7XW1Y471t7+psUvy+9K739m53egBQQPCmUDpT279Xtt25jGynudGwpqIfgIj9DfWw028LWg6eT6KRwNFtcBIBPvbNJD1gO4etr6Yie0JXZiCqOTU/gq2g5KApJ9vzGORzQfSZuJbClo4DYnpe0UqA2qPC6/VB5LvEonnDNGmqByAQ'}
- {kind: 'parked', id: '06he3gfcu9p8h1mfms0jq1m0k8', tenant: 'default', notice_key: 'parked:06he3gfcp1rmdegq9qr5mo673c', bytes: 309, data: 'aes1:225d43fa:D86Z5UB0u8Y9Gd9G4Qi5/++g3Z0LacnCqk5dF3bgzrCBkEH43jbhqO7kgXUro7N1GLDRfHs6J/FL1pSAypo9s/GuCdzpLfBs9hxE11G6MgkV9GfngXi+BFml4yGLW9yhPHflIsxJ+TVwwIwEc0ael0hMjcylD6ZbVAEhvPcwZAK0NzUinWqs77XC/PBUFBHS9npk4Kvc6vItTqUvqOfFj9iwxZzG+F5WB2MOituctK7JVGBzhO+pbZlo4TF3jrgWKE3kXhtFsWSwRyoHXGcOf06qgEXgJe+f6yFKmj38gtOApOEwh86l208nVj+/Fcita4rlE2IvWCrNrTUlXN8N3vpDMq025W0j7Rc2jp2JRAoPWm8fmt3T4kVUQqmwDoRHHL0n5EUsDF7/+DUwb9PN0w+DrcWKNfbHuT68tBEfyc7Ew8/+O170X1WI5034C1pc/yJI'}
- {kind: 'parked', id: '06he3gfcu9p8j29ljm4eth9b8c', tenant: 'default', notice_key: 'parked:06he3gfcp1ug3789vj61tmmfus', bytes: 312, data: 'aes1:225d43fa:D84CrC6ysnjzXXEl7Sd9UXwcNmgZ/eRj1TAid7Myy3hhBYaRVgNTvE4gwvSGWqwX/Z56CSwEto/KiXzMgIG0kSAxf5/R0UKPIj84+SxtHPfqKU8jM1GB7iObSYJv2Ecjshi7yHmbGmW1URuDad8KI4g17HBGlVIFdUN7nvRrTC1JUy5rpswmpPDG+PYkdQC94KZnh6v6wCDalVvds6NzZXABjsBpwn961gB4Dt40DUn85gUN4xDGQ83fxyfEfiplgBEUVDHumD7b5qNDiShxa9jKNlqs6cV5DR5GyxzJGo8h1vyHV421uQbmQwBZFr3SsmsDuYAvwICKQDq0nlvjit9vW218R5cc/Q+lba1PIF2O3P6G0e7MKKZm0G/4cihL1fU5wylmITYxqD7TCCeKko5+tjn8oGSd/gmg1MhPcSGk6HR3goUvFE1hhsdeilQeiCw9zIYW'}
- {kind: 'parked', id: '06he3gfcu9p8netem0vtltid14', tenant: 'default', notice_key: 'parked:06he3gfcp5patabrur8vcq9af0', bytes: 314, data: 'aes1:225d43fa:D87YJq5u9Uks9WVOE4G++GPWGjt5/WgBBm9jVZmUG5vukztR//CreGJbpNBg/8PGane/qgCNtBg+LHS5VlGolS6vxt2OD7mXYe/YGWCuskHiEgo9Y6/OLzRSEH+BnSv93JeFnMobsuzEO69wujKZxkQDxm6r7x2rl5MNJykFbQADdJQEN0tR+3hrTzjduHy09OOXytJk0ESjccX/MwTz6ZckqmiwPLz2bCzXXbOajYYgW4fL17Ap0LvMW2q2MYO1c3A2AJx7Jm/KxbwjyReVxGwDCV73kPnXVQsrYo47fkBhqxzRmGfeRH2u7xMcw6gij+0P5sg8SzPOTdWacgS9oH7XjRMmF5i0mqQBYeJG4quHFXnTd3T+ahmnbw1qmFWddIxtXcUmeaLFYLXuTlpyBQQ3YsOnzxndikmKa21uZAovfHdR4wJ0rD96c+6PsBwkVEJ/VGMb20M'}
- {kind: 'task', id: '06he3gfcslr41efq17nrmjpll8', tenant: 'default', notice_key: 'task:06he3gfcshrif7kjkmkpff3e18-1-1', bytes: 279, data: 'aes1:225d43fa:D86zDL9DHjuO7/a4lSmBjlOOgxSpPl4HzO1i24R3IksDndETXxWrue0n48JWu0ZglEmzch6aaKGFIApvxQfJHO62rpGyK2WdFYDdco1Mm/4aj6rfClRg6FD68xYQQlHyjhfXG3BC6eqIbl1Me7JYLFRIxruN9lUUz694m6GjXpOt59ZMW97Y1AStmpMUhbv0lpTQ4X6pYEiwljf0IqYxz/qX9W+MyI8ocFI+YpOHJ6S2I3TCoxHwGvxG/IcS/3KGgdl6IGngvsOVXfOeisFO0ahjwAvAYfBf1KvIzPEeIgle89ifGj+CXuVBxKi+HUG2OHHWzRdHeErDr+LC+alNipCiteZGJQ0AbY2bENGBiCnTAMoxI2azVp5WvWCTB+Poee+4LpGKMYkFr0MBBoEA0wSme1J1'}
- {kind: 'task', id: '06he3gfcslr496lgvrm717eedk', tenant: 'default', notice_key: 'task:06he3gfcshrif7kjkmkpff3e18-1-2', bytes: 279, data: 'aes1:225d43fa:D87wmBRJm+xOd6ZZ5Tcqo/P3wmrwylgXZFrgv/bWJ+d29lAqgKRIluHk4BBCgH29DmfafQYItC+RDh744u330OSbHcuIShfCH3KkhLfa5p0ESMOkfKmgIpoDiyqudWgy0dB1JkEW8NR0LVyCP+It5k2OqmTt1BNX+8xS3y0CvIoFwLSUjwXMx3B7Px/506MRdoguM32df5nt9UZ2hlchRgFMxfxHLL3+d1fzkdqpuVJ8dzaRqya0q6DuEHzwlWw7DjOylTUHMUBziBvbvOMXZl9bQqk8mP7QHk3t+978yl9XJbOhNAhcU0blZ7cVq46C1DEI2ktFG3OSunAa/usJQFIEPHEbe9rwgv85jQ3QrApGW9xq3y0Q2cf9qQudFcglKuCLSuzbdvbo+rNSiTePcUGUO5dq'}
- {kind: 'task', id: '06he3gfcslr4db3up3n7sp6uog', tenant: 'default', notice_key: 'task:06he3gfcshshn8ul18vhmkc9p4-1-1', bytes: 281, data: 'aes1:225d43fa:D86QeU92AwcmCOiQVTh/R3rOTU6IzZAZUFadreLzqyLE8SbjxhOFg94868+GOOO/qjobZgRKV+UGnmABlZId/j2Y4gZDEusJ9xjvMqlTC5mKvyIljwQtAz58W5c+gXzHx4ZOkzlUC+dpBO1woamUrZHsHt3hDxEzrV14iqwjd3NmKeFH7nNtKIZlJ/9KmyDWEMA1iI3spKXbzzxKKd9YvMHHYaKdyVbnaaGvClBRJe3n9bVlu9io3tFFGmAwNhqTmzDfPGxfGeslYFF52I/eSkC3v9fs0wEqhJZJgFQK/SagUujp5KMlSOVFbmEWIQOvMDD5pC1Jti0H0t3Aq1sgAHrv5U0an5OUkppDTolYwoueqSlgdzkfSp6cSRh4BXgV8EqYeG4lr+nTR1A/lFx1fFH3uubYM5s'}
- {kind: 'task', id: '06he3gfcslr4jajrjv8c63qm6g', tenant: 'default', notice_key: 'task:06he3gfcshshn8ul18vhmkc9p4-1-2', bytes: 281, data: 'aes1:225d43fa:D8666gvqjaQoFt1l7l3p/V6TO4r/v/12404UNMt1cVo4oG+47SNoRs/ua3OFw7Oz74pZFXm2B8bBoz3f4t6fgL8P+kcteJI78RWPHwVPD50P0L7scq0F9Mp1nrsBCg/Qc3PfKffNj4a80ZZYPw3EK0EGoO7+Soyjmrwuscsb4Q+rT6wmmwFs5ssV9EHhzqFupFp1xBwg+niq5K3XPtCLf+i3Eb3pCT8e3CvcmwquIi9AHikVaBpyF2gEVfBHPP9a0L636VXlDO8wOvRl7UmQKqRzbUEGs6oY2hpajAVFAthZXLG5Jk+rSI7vN9KuguZTM5kDgYwL2sM+ZcV92PJdRVEJ7BTofHnJruIp+kjofaBGhDB1twjC8y8zJctkpIfcSxgR3c4bevJBP1qsDdRf6ZFkd85GMWE'}
- {kind: 'task', id: '06he3gfcslr4necqfl0h9hgk2o', tenant: 'default', notice_key: 'task:06he3gfcshs07ah8c5o5tr7q44-1-1', bytes: 280, data: 'aes1:225d43fa:D86QKLsim1E9ftNLqLJnPuI7gg2/+033ymTtF5D2PyrzFkH2E4Yvk5xfRe4um20qFXP2oJAq1Serg6fqrMmJ/tZUkgzyWkPI/Ng1sbU5C8b/9LY4OSRmTQGS2PbitoEqqY0J4WFT43BaSWm0TPQu6WCruzUNV8fkheR/s38GDyIy0GbwoDVtb55vgAN9yNFguFgTEF0IJOwxwBAEg2I7d+jWOLMm7kgocPUkxNO4PmXmsrE90zkPhtmvpGSleIgNMqlDCwlN7fCgq6dAymQ4vQtNNUm3aUWIQ5NOIrc1oRnp70w+yE/8oZA/P3UGoeOwf6SLHL5LS3behvcf9KH7tYBMPCZB4eQM2c9GIXY4vt7t2/qwgOheeMztkJl5GN8jPKwBDLc1fXGnqh+/mFjE0/wDlzWPLA'}
- {kind: 'task', id: '06he3gfcslr4t1huhtseragn08', tenant: 'default', notice_key: 'task:06he3gfcshs07ah8c5o5tr7q44-1-2', bytes: 280, data: 'aes1:225d43fa:D87w2tlmN3F7EC4xBHwGJ/Pd1+xtJoAWRpcg0ub4MJUCzO+BivA+1ipZ/jHl/TtTZYnHKNbVc+NTW5IKbgXjse7Sr5zCpfB0o0YToq2o0L6UXgxwdrx9yUWpsGHBtgkId74G3wiWa1y7m9F3zp9DcBDxtxJU+52b4U1d87vgQSx8FpK0NOQbsdygN/vH3jAxT2WBDXTTOGUuQD53Ry+SgDzJoB/uwoaHsWuoCWAA1gi6tje4XmEChjeBz1a61hSaGGTlqieBEY0qKF0tVrC0m7EA/R4UqWlpuBsQ6eEIsLFJ561BVFSZDRnizIA7DJ480K7M1rRIVpt6NZnf08sg+m+8F9K7Kx1tubdZ7pceaRp1MP/h2gvW0VT/JgH2bXJHFTuc7iAUMWksgemmIwq+mO8xyrO1aw'}
- {kind: 'task', id: '06he3gfcslr534cmblrus8t89g', tenant: 'default', notice_key: 'task:06he3gfcshsoj52hhsk5blqbm4-1-1', bytes: 282, data: 'aes1:225d43fa:D84CdOH+HaVQJzGnc+O0VR4cfOdOizU1TMvAGmRY5CWjvwWgnm/CFzOZsfC90xk8xQD9CFlVTLhT4xCx9dN0/Rp4iS1QHilkZ7KtRU5EtJ61VhQp4wiBYj+VilFlBGMuAOjPrUCzkCh4jTs5mMcWBwLnnS4Be2AR34lM3DGCSuhn8UKjJsDF2kZSEAhxwuTdmgESasvpwdLEc0nt08MPnFODL95ZWfmTK96jKZFcUFbjLyuwDNl37lyvtc5ex3eCcg2lutdE837XWMLrZwWKjd6u4Wh5cUrUcWvRUpCfDagZLfsWENOMGaS4+kBFBRzMvW325h/lylxpryY1LMzCFCErujkUdqvMR4o/vHHa8BKBp83KjV910Z9N1sT4VCwmruBERdpPRnqPW/XIlZEB6Ro8DLqJxGQ5'}
- {kind: 'task', id: '06he3gfcslr579lkrs0mnu109k', tenant: 'default', notice_key: 'task:06he3gfcshsoj52hhsk5blqbm4-1-2', bytes: 282, data: 'aes1:225d43fa:D87a25J5z6SMTURqmpZSp13XRJho2qgy4BtARP+UPaRljjg5+10p/+ERmt7peqisReOhUh7nauUKJvH4ikSN9NSGTddKxJHRQQ7zM1DU8RWr5xAnNTvI5hYAGD7akmluPUBEg6e6A7Xq3ct1aMOK8yO7xRkXxVNY+nbEoI0waWEvI5I1Cs3LnWJy09C5ITLWg3SikzUWAUTzIubK91IeN0ql96iwU75J28g6SRMFRl02ERLhYeXULSYgpN2FLtNH3cSgU9TYAHbUVllKxsxosrNZF1O1z4QDVrDVmGA3o9EvI6ynQ/CuhSGY/FSwgiQjNLoW+N8ouuzMsNTwdWpZxq896llfh2rVvSE72rFDv9+okZazDEJFAlfaT3A+Y6cFAXQ8ZFmSdREI5iLyuBTHMZmhC/1JJOIa'}
pawl_part:
- {instance_id: '06he3gfcopvj1aidefg63agen8', list_id: 0, list_index: 0, body: 'aes1:225d43fa:D86Wip77bOaJtAYXU1X7A+8LHtOHTXuo0o7+AfJ2vfVmTrjCeCIi+Cay1ACMQcil/gUuv63ErQAkXb5eZ7OnUTjT3IPC6q3B3YT7SwdMIWOF20ZsK6TUd1IQleRlg/rY7p6hfugFddIMK/sXwe0YD48wsLjytkOwYKyTw8L2YDibpSaQV63lCDrr1oIZ/XGmbKaN8i/bNEX80inv/UpweDgNWGBEzBwGT1T/ATusE+Kli7+OQJnfE2w95S09zJAZWgBMDF8pTzfsq8ra5h/RXt78As6SQfOMvAV+XqbIpBmhgPqfTyVS8LDLf2CeKR4/tvYJttJKVLlUNRfVPd1scn2JYKNzUpwUYLmNl71qFqEF3Mb/h6iAn5uBQivnjuksv1TLka5Z9ZZwEzNK+jyWqyAUA3RRaHzwUew5SoYvaJrhuUc/AyI7rDKUUCa0Aq7W6zzzXG7J6JqkTlOZmrn2zs5kbLs12sBcWBTuF0slClOT0N8XpgULQOLyNxNr+i222lcVxMh2ECTpGVhHKGz/1KBBX9GJkPa9LDxLqgGpYwP+qCHG3XBK052JYF5U2/jHqlSP9UshHoCCZxGaKKJJCeR97lOJzrZdZunumZQ0GCNRER7mVcVdROHMJE3GsXEIWDxcmzMonCdeC2q3XVzigJFALmhvoVOJXb/JOxrquEOi2MMVUWjoUu0WO29TY9dADCJCbe6KfkeoQbH7GeQqnkiJNFBvPULPnsx7TYRo8L+Guf4Ra+xxdM5usvoXJNvrM9Fqusr4gMOkhgwCxdX6W8Z7DGKA+oP/AY/eL05/ZUBRfUCYx9e+YGC8Z62EG9uIT1+lgd2nKISKtCS4CBQgkls3meitF2TAKcxOyz7PJw6ZRuxA1SQziR68U6teDT8T08H3gelophJaLpF4sFd5yj2WS+6HZbxz/X+GqGsVHfiofFTwNHeBGeqlkrCsRWzq/EGHX3v3sW9rV5qeTd0D65UlhNCLm6kUqqHYSJOXhhNku4E7tiroiOaZnN0a/6iWgVNQKE3RNGSyJsXvzTsRC8sWCI2Puw5uKafhyofhopBSyyleLr3helA6twt14ypBa7Gh7yl7JM8PBOUSB0ESx3WWaCXD1U+b+5zQUtBPEMlb2bThc34qFjj8aiEU8lpWcvpNksqtrPNkhVred38kR8HeJ769uGdDn07nNp2BUaaVAfQqxidchEsGd5B4Eur1PGiEc1FxkDXImnRwvI4VEIOAeIwWTgbSjDysK0E+4cIxTi2pkYi67dU79H/gSlIrqOoJRFUZeJgX5kofD6SBGO4/MXTatR2aD3XjL8ulU5w6usAtW6x+ZSbyfzegrnKNh2Jl6H52XW2o6uD9pUyAo4SGsPwK4Ii56dE9MNoTyq12dnePOYEyWXibR0vziAEqBezJ+iLHNB/wg0HZLNbhuS8aepjtqYaJlhixD3b6MFdFQ20v+uPum5I1kGL/dEeWQosEPtghLxf/jfjdnw2HDx/ZCvBmNjB5/FbYVJebMn41jKeiwXkQhFmsAAJ1CozkR25vIOiYulqXvw1lkWgJ7mLgNr4QO1e2MoRAfg6mEGno0WtohhHAnEfsBpwJk6EufrS+L2bNwr193SIanzPh7FpPRzhQYHQYStsluOsL5DqeF9yC1EH1OvZOqQK3h1x8dng0+j3LRXco2SZS9SFsQTkTq+tntoVkM74ilCFQPfwPZ6AKY+FXp5ZLYR4PAkdfchwTYcxCk/pDor8wb8HKn4CCwAhuaO2dXnlq31XmkAGLrpLRoO2lbR5kNiT5FANtny5fi7EUrjKj0G/vKT5wqrEpXZURVn4SLev8OhLDC2q6PfRr2rV90VBReSfIstH2Y91y2Me38xCg8XpipNMPhT+j9exMp9yLVMouSTeUAMu/L71SLSZWvAdLk+EMRtGFkKrQu+eSgDW9SGOXxHW+lOrl6f8RSLywpra+2TmEzdDvLDrIW20Z82DjnrpAkhF89cm3+vfsXB/fQKHcp5q9LQMRtx9IsidKbhDTVEGJFAjJBK4ltKEEpFMmFJ8S4AkjH6OcxrhQ10ZoZQuwJsDsuMam4mDbm3vgyN/D5lHqF1lyHTHjgn8IAM8bTbrnJCLfFnT3rjs5d/0kgnGXNHuH8JiUrGAWe/KGHtLTj4qbaCkJ5w09hOtCkEzwJfV2CJ7/JzRzUMjrb9212o6KTgFnBNYntzzARqwL0Mzl47kyhTEQkKXIJejG6+z0+f3ikRRc/q76bnL+v9UuP2CTW1iSmYhEVBRbW9ZfxAbSXuIbYAsc/SLZxDEbaRLocrr6o64ZmHhVjK+Soe8z2EqEuxmmeZtuubkFHTK1zA6XZwTjzqLAoobaHXU6J/t0DG9NvOKBIDpMChx25rlxHsukcE7x/4gj2iHG3lKQl24V30AiFExloQ7C0L1F0QCKIaEBg6hHsE1wCbUigx8ZIBYstHNuvnA5HTrlOMuqt0ZpooJZ1016+j7mJuy39lrUida79IanElL2gP0dHM8xYM+D51taHfyqpGp9a+hR2yltaeizbJXWpGkgSruBzH/3YNUVv0o0JRoRnaxyn5juzW2fMSoqhf7Xsxr2OT/FpZXzlAezlS7TlwA9DebufB1atTA2NXOTGYhB/5Wzuvg/EFnc5J93b2KqcHgoK1Mb2Ir1FY6arM2T4UR6W4RWtkjWJWModBDaH7iJUUz0LT4Egs8NCXwkLZgS07TS4pzQsaenaM4UuHJp0qKYWcveXIfVcrnHPwoy1Er00sIpa/rzHzOlvxdm2V0gnqm2fwVKwV5y7BN6w9/n6ZidgXMB/NEGO6MlUCpgqPus78fz2f5HBLNgTXIGh4xGtxwYC/7L0QKqpzrpbBUItvLs8u/zLXHipAajm/49zGMAGcs7DnP/YshaURIfZ9ySujqUbXlVcd3KfFh/QKiPeGthvYMQKTtRcGjt46IO3FJuWl+hnvdNYFl3mtRpYtDVE0K8FLrOwt7BKb7qMpwP7ou3AOUHAlyKfNa+g8JKxp4uKDWX2ww9gdu2fFMsoAVRKUspAemunSmgD8tDr0x81Q/MGUOoDvMswtsVpkWgO5MJ1PTfeGvQGSy3GvAo5ffc6BN5R0zRl03C9mj2mmLfYN8IUsWqbu6jRWqFwKBooNksNlC8OEEUJUkKNAq7FZPnnGns/NaQoL+s1FiRCXRpYmeFURhmOO/wob4dnZ2QE8aR+HXMlZLDcB0JaYmxu8orSOuasUM1rP5Co0af5FvM8oNqOMAeydH+w5RWTjuQ5ACMHi3dgKnnUHNtQKymfN2WQPmv6QQaKn+udJNFieobYVWUSJmZO7NMMVTBT6tgIzoSQwNqsJMgMDAMR4yBjb5QwIhOv16oc9lkGOXMey1efM2rjOJD26AzPmh2Mzs+YdrHWKrdkGnmQc/03JGALu0hBhr36MrZ2mchqr7YABn4QZpdsuue05iCzbztGs2YIlC6HeDB/5v+oFOr6Ab7Zhgj1QHcZVqEwr5EmttKEQVLYdoiwwiYkW8OQYkiRsZd88QBz+i3+RxQ8D1DlE8LLAfYOehn8NKOAJIULetnEbKvV54qYFsO3nfzl3VUuEfJ2/r5nXbKOQUc/RfskVfp3kz4RNreF4iPENahhNpJnby86YCsLnQg6ZsHH3bIpjmoBtJ34JkHpCfuOI12d3r6xbgtZARWgS+VlD/zhgaAi7QAkre4UfjX22zTZGjLBiZo8hM8ZF6mf5BDAyomOOBUiyv4o2WonSG3FwDjzIpTr10pahbqxz27b5mwwtRcuxL6XHb/98yXOdb5OHPnXEe1IJHfq2SWKIGYwgxSu+2E+qzKelvN6msd9lFPxj6BatH2DYUImpGTCzmEHsfcYJiu7CZ6+DtIOG5yaByMYo3+Hv8cRluBmUEUt5hT3UKUn+IDg21Qn1gekV+ntyYCTNCBqV0Uc0XIgGmQu8aOA54OGULLyJxxnPrnQSMlwSsN6m2aVV9ITP5Ybcu2C64N3YcI6yCqNy594nvO6wDM7pnQunOX3Dzl0W56QECzSAFDTvKTibO6BYeYdvQa0NNtml8cE6iHDJqShAhcloSmAKHibekbaNv6NpzHq3UhOxGCvzKjnm/VM79U1B81FDQM0rGw9/VDILLK4xCT3vgOlnzXvV5OaC/C1ALTGMc23RJizKWuN2LKs2HXpUUkZ/ZN/SEIhdq7oKWoIXcjqV2V4VAJMfxTa/r4FEFamOiOyQ7hMLQ+o+VVf/MimIbilO39gDZAZho44dy1T1Qnxsr+CkNfCfNzThnvEg+X/8qPT7uoQWGUeyGbEJKKlI50H4yifIeWspvgUD0Zpts5+YisrGvryMDmxlbO1aF9Z0KZytIz3kHlE8nmjSvgfVPGre/e3uEYWo7HUsywz5pkSiz62rC6f3GellcQbdE+YMgd27yl+XmYJyVGgZs+29TVz3Uai7tYbfZMOf/54iFXoXXYb5gWvLd8CUdDhVXmBpdD5UhYg6QaPX7Ikyb04Q/4+ZpfanMDh8qTccHaPMvHM9F5t7RSWXNZExWT53D3sy3PQV6Y7Gy3BbQBaSm3O/0JZJz/ub7FEsat+y8hVb0/S/pF5B7+uvrSv2vkTIzbbmw1uZMqUmBjSrOFnpEapNLmU4RCIjZzEDZwNbo7M+3C8/F/mD9U/77FIo7E92HneDjSn5cOr6OkyICdBKyYLtl1M327OedaxF+1WulwmxzNu9qelHOS+Em6V67gCrtAq/BFv/w3P4jEL9otMfu8NB1S1TdDGTQQPnOtIcqZk1h0YheojXNdXUoPtWDWxAr7J1dR4AdILSN8h303guk7pklku2Tm0R+u+A4AZfBlx6Zwi8kiw2zKPx9BLyjXRPF8X3YKvXWOcSf3SC5V1/2LZbapkFqvyurZZkpobu8OYYPiqNUXMTvmA/wiVMG0yiFUtEBaCeK1GEb5hgNKsJDcBovsv5MZ2Sg/EZpR2isTnS214mvtFuUpHq1gRZP/2jBLkqi7bITuUbPV0ztEl8sjSWh+l8RgcLPNwCFsSjDPffW9SSWli8WkQ69x65ShB+vIPQ80xdmgCYpR7QfzGdto3J/yIziyHWcZBvtQ5TJOHOtVAblGPJ02FO/m2RVwuVPDclyXjw/Bjp/gcyHkYC/XWDniJhsJlsuYPIu8wfAEN0dSK/BtNx7tO6m4VkoYtBnt24duxS6k7woIqBtsW285GIutCyhwA2rAQekNgVIc8HrMr7glCuxUk+chKfrnrutTF8SoyMibLDEi3LRyzhXi'}
- {instance_id: '06he3gfcots8t3uqidr4ipv8ts', list_id: 0, list_index: 0, body: 'aes1:225d43fa:D85HAXaYfQmNbOCjaaa9ZdIKXbDjs2nzM0s7peUN9eNOMbvM4QojnNo/xiQjBRJblETzzNZ55CwslE5jWOieEORfVvBemzPP/hderwWYLK2f5qlRc8Soiw/M5hgfVrexhIpCtKPof25xTaJtZHJM8kQIUFs+jz++2PCDp4Ewtt82e1AGliDksaILOaYRcPkBkVG7EIY4NlrwVyXvv9ZOIn4E70Mp/wiMMDoxze+2TpV4VEmRqSWe9qwqmybmgaPjGoX/cjYDYBZ1buyXtCBpIn4S/mDsApwcUZOYQIVtHrKvr2MYf4KQZPwwl7pjbB3tVSS/ozKELuIyeyynru9WtJIlvejNtcp98butknYiP/daSrAyLJkvimEGLkAScPqLMagqfqJCMllRv2uKe+gqnWzW3vWppK+0Ljoq+M/dQokcg3OXzH4IIdNIzRdcruotp7uQwuqwi2e4V9mYBNNJZ8n5QdtkYDVGn8BiUERZKQYBGaDWQH67YgH1Acpwlx+x7S3YQcATe+h/IdEzx7rlN6wSAGQ/O+7gohMmMnnPTd/AWIsymeelD+jo7URkyAhbZZ1J0W5vEnrO9+/FKK4GAhxy1YyUsLaIjaJ0TKt0q1m9WRjAx/DvT/fyY/2yR+QPKguh66az+0CeAWqY9LI9UwuJPimlWJk0aNhg5xuC2HGu+ZpjspqwXlg7sCeErCgIvsuMNwP5B37t+8Yx5StH8Vmj3XM2ALJpDVsrYFDc6LiRf2TLMpBbySvt7v+2CS/SI018eke4hocl/Jxutxy5DL6nOg6EmyILkZfLGf6IkNlCtrb1i0DueX/P/hPRof3+NWPx9ibtcNNWWoArv2jKKO+V//8WEgx1rUU4pgJCpeCob6SX39ny7tv3lamZ6ERVElHTSSKOO+93LsNVhVPYMhI4UXQ4R5JlbUqDFiwzt7WwjF1zKoTZPE7iZUQjF6KENZV7pqjl3mBxvFyD9Bfvipy+aRxTnBVD+XSj4ij0ZBccYoVzK2mEdkz4DkW7cAFyVkKr9xMV+kydtqjFbJRAGBcUE2OKozCvIDQGCRdtBVefPWpwvStjWfyxohk8+vg7WL4kFbQCJkVZnQAqZKTARVh8tdVVWkOSY+AkrTxMx6HeIbA2GG3sX9yyAhNpBBfXIs0kpPYSUtoD6+8ZO+194c2qJQvJXIFFZ0GXC4EIbyPGxWQwqVaAt3l+wB1dlBR2trkOfTOgSpQ9TC58rJne0ZabgOeR+BHRor1p9XNHAiFvC1lKXW/tM7ztadQkV9XuA1cvcphPKsJWLoRNZA+k+1Xux1Lnh8qInfZkF8o0dJP7tMLsSU7OR/A08rjKCKF5FfD20LNuVFAnF31MGtHUQtjGWdisvqlbIPGW4nB0u5RlRGRPwKp4Q69hDR4Xod1J3wumERf9c7k8OiDxUepOM30Vxyn9JZ2DtlF8CpVWgreQv38cf4MAhbzBmhmMsFrqbKS/fGcL4FexWKvv9eBC+kPhiirpHU9fc38D14ait5IXDhIaZaQV3+AnFzYpU5NK0e7W1WHabR1B39QddVpWfsZ2naOC9lEUf/Klr28E6pwpvagWTnOPrjxC7ZsoQRjcmBBi+BJfaFIb5Biu66bT0MFq26KObLrjrgStA2qlvTgN3FKNUeT9AiwfxAXgyGcM6Phg1xVT7Pdt/8CN2ltdPEAgjqZERC9wKzPJUKWvRGjkNjxuY/DvVa+zuGq/nsG3lEOur9JdLzrSVQSzyAUCV6V8m9Q4xMHFoqmSlVIU/8bOiowttuOkIkUUxCrL2lieeMvgv66fUmlhyi/6SkLXm8cU2OuUb7+1d3+E1HP/yZdrkMtBJFV+KozxiC7yDTSX0idQuHiIyoZ8WpBkyX17lG1lV6umzzhIBl1M2Z0NuWhzqoie9nVtwrt6A/UP9abz76bT3N+w93vPtB5vFbT1YqDo189uSD95K1P2JlgKwR6eWrFHAzPzyy7P41F0lq84pxNqXpZrycxBCDzJIctJqDYKvgKIqCIGH5KRh2UMhpp7H0cpiM2Kv26NBIb9t8xPWJ2NVfjYdEr463AEi7SShQuoAsRi98XPh1eVU3iMgxvcF+Z66eX7tRNGnLQYhf9BBn1QQcN5hzuQK5ge4hqlFdaj+2d+2QRjfOlDrD8N4anKTu9baLRgx9vMffqYHxR/BVREZ3lTrInqCf0XFg/3VJM/X8XeUA7ZgrUKsrJqAE28HRF3LjM1vD1FOAM9bChdbIJcE7R9G7piRnKdPlaWvKaKZxe//HKLEOzy9QIG6VYkvM/wtdfAPonBWL+CV2EzF0u49nKKbEGb7191rS+Z0GZYHdZ4YCDtsbL7lkt3aFnTkYyhGop7tDWbxSOCIazaosMFjb09vtYbX+5HO9+y+d2qI/R7fK4D8i1eBucy16q7TDozdp4tJ/BNdI6ayi4O59j9uDhaNjqVXNjPkidlf5qFWK+S0MDimcocn+UNAaSDL97i1lmngg2P1yYgJQCt64u4u7r3PpqqdaWs5fOrya+pcJQUClKYhZYDaXTaoK9if7XrnMa0TfAWACg8q7TwPjshfNC0IhRd8ReBqn/Meh9x5gPzBjcrHTt63s5yQmHwPRGfa7xpX99rqHvCoIieufvd+h8zcHZ+3mzvHaub0xOrBVzxMWPjjnQlj95MA/FPaKxFR+Pn6APKijevcpg8TaQC0Wk66TCfoKAzxan9ZFXwiThVcg0VyWb0B9VwU3N2+bEBQc4Xakwqha2+KchiN1RWo3qKL/xtzpBJWaKDEzYqUKf6GnwBknkuLyfl17I6MaO6hEo6/xoC+NIJiocxzyDohEeatRYY6dzDipxgr3L8cIVT/VodzHa+K/qeOsmSS9OnqulfZmVvG3UWQvGY76bp6x0JXgBEe0fslOnzjY880Gt95dYJ0QGOH4E50kXrDadPVpc0uUh4fiJGytuyhp2ihrjYU33PY9l2jPJFtX3Voel2WH51Sh94hHlV8GvOJf6YOSFEp9QCey9q8oqOwcfglBOK3et+zoAVdj90jjFGrHRe6GL79EKbXl9oeo03tcfNLpYNxTbAh65JGX/JsLsv8GCZbRmKur75tda54MkmsEEdYdEmJK3Syt1LRdAq/gCNnzzzzuzscJCyi8h2RYTm+LnI+NZUJW70mv7OiXuxaVJLr73LFCWwxVwY4rxpNpiFlhOkMGQysHAs+OkUJ3axik6C1BVhIhpr5h6Zfdw0vnE3P28+IcrCJ2cy1SBMBr3JoLgrEzij1AfeOdEeh9QgdGwDjMllJfVGxLr0TR5WAndbrjFfV+FNpmLYCpSOM/FfCCCUyyn04zTpxquD+zw6PhmMQ825p9Wm8oyiNEAXdkhx4VVFuvb+oDSaZiZV2rOAmc2KL6QCbx9cxN+Uc+ZjbO2gfLNSqs9AHxc4uABVPu7vE3vw9ch0Pg9hmSDV0u3LVx1TblZeMEIh0/POPUO86KIeb+k0bXkrRktY+5sRJTHwbWhAI+cy40gJsrhSJEi3JroMC/qcBTBrne17JwV2muS0NUtmn/eQAKGn+AwVrGb2GxwsR26Gu5bg8FYJts++Oq7rxwcb+sbj4vqKAVx499DvX5oBRAoIt4OgFk/XVIkU5rdrPr40S6GGcvE3hfel/yVqOBl9A34k+7H95PyFZMAz4TqBACqGTjMud7PTDo2iFldQQzicLzbyVMVKZD6Yux93KM0a+l04DxG2vmonbrYOS6jt+qBy9z6U8A4DDDusMooE7MSSkVXjnvZm8KPDjOSINuSug/dt47P1kTPZlmiq38P2n33kFIWTwiKTseLxpXeualM/fZW1O9onwBWGil76Xooh7GGCFGw3A3igpSbnidviKzzwOJIZHF8mpc0qdqd64sSHsmM9FUKc1HxQLAKmq5kgxcewEA0uc90DxWIsn4iI1q8mFBiMdy31cVhCwONF7wNx3MVRYdFhUAT5XAnKX493BpFhUwxenjQT1vpWHKSQs7E31iFv8upTZIy6l+ggOJUv2uNMuyjdiMjC46o3ZHp3lcBBgf7uO2197EcftO1+OjTwbaQoxV2z1yFc+wkOuw2NmfATURu1MIX+HOvuxuqXjKY/DUTjhy2xesPxieWLIHRU/nG8LN2nykkbfGorJ0o7wWci+dAAfE+SgkW1LrSXqKWnMpO9JyxMz26vis8LrS+9jA7yYyU4N9ROp4dY02XcqUur7uPxDjiY7liHY7JsdicjfgcQft3ID/x32LBsZiIgSdcs+8px8Bcm7lss+tPVWRfrkoHeeGniwrTn/+FGvdImT7gZSaNpr7nTPS3rVoQrpBZaz6ZF8Gm6YXyyUKaYrPrQ2z3HmAk8kkLfeJ9k6Smj8bDb3umVFKi8LjGWt/GpLKViKHi5RtZcs4m0h3RfQKulmGSit8W/BDIPhSVOcRh+XeYCFMUO6Se70acxPC7RrE/hIHr4pUemppJvwpeB/Xet6AiTtYQ2rhRnVlC9SHZPJ1ZyhJDvI7JpsqOnlhXe3/kCmfsiV9ymGOv5IdZhcH5MqrGeAndjCbyi806vEtnbN6TUnVqzM4aHkO1o9I0J+yQwG/EI76IE2huGR5aGm5oXpN8Mo54DdU2fNVky5NoBfu8rzwt1WvSnxGoaydC8KNMOXTCemYBqzoNWcZctG56EG9AboZVEWHGidLw0W9fAdvkMEZsNPrVcn9L1HBm4ayqGmRMLTcS6NBGCGIHO7+HHB/qFhAWJfRLprtWVc5fWoUgbgLDt2D7wE4jJeQgKYdiQVpjqdRo1OuJAihATeSEV1aKun57PhhnzjDwKekjnDDP8/67EbOnyz6JNPjdgt8EHK1XnE+a6PWMRUA0zOWT2c8vTd699BZeoFRgkfD64WY/iErxgK4YfcNoQ3f13/TUNPuJpbBFG1jPS+7WnWy8QRK9WAaGJ3X+KM4Ac9jXkXWgQA4RKhXrqFKAUQZ1BXvVYYe6zLm4HdzGzbCFbN9n3RNzXF4z67Po5LQBBGhT/IaZJ6CAjsvfZNYwu/f8aDTb68Whclmgi9wC6+ANo0ixY2CIPAXRuEIcsmRIZHlfXpTu4F/2L/T2rbg7Jf2yT6l9872rBvNC8lLha6TLKjQOgZQViZbxFhIzWhFomw50/omSoj9WIzW3hmmZm+KGTCGwebj7myROcoR6dRfsVxhcBVjFattk8JrkX0SRcxvxcQVn3ViHXBm+0kJ8IqHTPSYh0kjtXUJ4jKeT00NEXAAdDI6qPhuWeDk5re/IiVh4JE63XXiEe1vDx'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', list_id: -1, list_index: 0, body: 'aes1:225d43fa:D85Dk3X68rpxSW1Rd5CcEzmCaeslDBAiCXxE0iRBgeZIvRjPj5VY+xS1/I4dgzu/hU3ZE8W4cYclqVSdhcYMow'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', list_id: 0, list_index: 0, body: 'aes1:225d43fa:D86fCzKv0Cy7/xjm7ow+6eMiQ7+I+FA4Utj9HEkMQxw0c00zMajC2UBWMBIlQNN/NNLiFTKKaXbOOqY6GqgL/bMS8M0q9/McgdePw+5x9Ic1CAcrpe/E733ptvqAT8l3w71wbVp22kqAsWOJ713umdxDAFk1syUMWuS3B9SlwPUbTeO1QI1YrIfSEfTt5g5THzVyzG/wyYNVuL3UdoJt6e60cOmoOCHOQIOrkl3Xn5UCrctUV5Rd7osdRxGeTbgcx6CxO0tzPoGpnAq7ZpSfSelx6DTJpeBe22eiDh0XRqLZ1QuMw3LMYgBBsmnhRyP/9NW9RfUH/aPVz/jd+hDsUazsb9XxKWBBLysQIbrizGF7DSMnTRK8oQQQijz441+fkjFMK0J3Vj17o71eWdr0Dd75qAVUHrqUuUloH/zbceq6PTpeod2Cx370WLYnrhym0/tHTBMUoJAC8rxX9enhgLzzLaA64Qbnf68z2TXA7CAPTfkB9SMyau30vkVv4cQXXZhNFmzIat+uuldx+wRTaE01YU0o37o3xghzXJ2fD49WAkw7FLg7zpr8Td/eKe727gzfCDVDO/xe2Ww9nn9wzDB0Ujx+YmKh62hzyNTa5nyzKeIkZy5k8qtCOxjrz0zRLaexLB+eJhaYS6UQlvjSnkMm2fkGDWDaekTeByw2nYVkB1MtwA+LpnbVdwFpHsOcTfUB0KqLBeXTXHR/OcqL53DYEejb9y3IiOWbdFs6OfTMuHqWY7oxa4O65E9NqmNeqvXyUU4C/VJ4KIFzFe20WESBkmQjabhtbGfN52L56iaJCxmen2vDTDMvvWU9CLmZi7YaB1cu+TGGf4/3w/vNf2BuAtSOGCjCZgavM7KLv4WbCg/rxyFMZKrLOcfwCtTPvtUD2bHkZUg6qnPmaewvTy/k/hgqOyN4n/IbM/piXQygD/RuPCsyG9OuNzVqyGiQOhUlUNgv8w2VBFdwuXNGcqMRNlRjDV0UZh53NfMi2Pmqwv7T5oaAD5JsKP05qjrmGfAAzAjeV1dmB7aUabdoiXGi56MWI2zztiYYfMlqTdpAxLj0YalNVk1AR5bVIXuHxE353clV/K4rk13YTlmS1395Sc3lEXgZtPhTbK1NNE3xxeVb6mchg5smbnjgNniWP82+kzlwPEtE4YQ9wOBdwUjMO1LNJiCEJ9HP6/bZxR28MBjCBCE08i9YvMiW1CJhbf+Y6wg65KGh53C79t+28nPlNCmMyP2yhCZ4NC2CfjNqfepBbKQI7YXXTQxnrZWpIi4gGAr+kI7+XAkVQPIWLUxJSIukPJouBAyYjLCGYozVbCZ7XetaRa0fyGPScQFvWoskVH0hKb+pxrAd70KnA48Gs0pIz17cYMW9bD6iYGN20dUosELvY9Od3CfqvedUmQr3XDVGPLd1DSG70onOciLpp1YE9hO4Xvlv4ZlqSepRwBIfZUQ50eadXw5s5+pWSfu53OarD8cmqfgGhS0zA+jh+Cm1Ip+ovENZop91rJTZZpOD+IqE1vXNTbSr6KqNBVqDGMD50Dymvn3us/rghYFooJUskBaOuDmAnhiUKWp+e7rPUL5cPbixdcIWRJZ2xRr9GLvpuVjtXyNvbTH6xDaI9NE3kYO82jpM57IwpWGOtUtxBzDNO4H7rWUQzvXVbXkUmvSI4eVTPoQixQxUfY0prCh9BfDcDHdTJnrebw8aZlP7Xk1CzN7zA8ksFRsP7qWVGI427N3+nfnVm2Jc+PBNK86EpXQgBWQ79OuWHFLdsZ6JVkqmfnEG+mFcfjcHZ4HIyMSzeFK6p3RjNMPZKJBJJoxtItem5exkTb+qb/KuMQtX7hLXWdu8bqbpYtQfxCJWaHzTLQGZX75ZKm0d2hwkXjRlnQDx7OgVBJWbU1hTbqB+ZWBvO+e3UsaI1X47Eo9Cd8dSXOcHVRWkbFKNocHCHqsducpn3F7FQFVpRJeTL41dv+bl2vKvXrHYh05c12VV9l2LBjfBoTwzNlNaYmKfYneZjMNvTdXrofhkcx13Jj+pISBy5B+2vx52qsDhDJroON/b9Fvs2OjiEyKFb8DKuAdB2LLR9JvTlYhm97FjF6UlTLMGLSrM+aasMVREhvptwc1TB+PKTvUspz0F9gnricZfuAtE/V/Lahfa5e7hWPr+RQg8ElusYTmuv6kEbZmrtVbeP6tOyDYud6rjPVA9Vv4k6YPei+Ml4Jhn9WEHFAuIReDcOf1iF/IHJvDmzZroeW8kFyKiFzmHfDH7I785feg5JVuLiv81sc3bSJntuj5nQbWjOGRvK4fa2EcQCugH7kDf5R8vcnnY5d9qhOgJpJNED4wxt/p9kadEVYFPAM7xR4Zx4JgtWQJkDfqy9/NxpNFL8BR2ulRWj32lCM16/7SrCTwaoRuyF/kF8X7zj7jgYzwUKcImd8VF2tS1i/d7sbmoz0AM16f2iIDRwGSN+Kdw++SWy76J28Ni9O2cvT6dN9BgGR4VdTyyQ6eUkjQrDDV1iOPAm5I2sl53dUkxbnIkclXaf5MJPAJv58ZJQ1OX2ht9E3asFeWiT5+HLki0dVxTSx6D/4Y+dd40gZh3ahgImCoTWaaTpoZ/66hQ4x1/LdVpw6B7WThyNHIM+2z4MCJriNIqhxijvYZtmQmKL70vvNO/pbc/Xs1yHzVeWiByPNNdXYsdpAcugVLVi2fMR9I5I3iw3330nlBMR1cW79Ksm9sON5uT48mkT4umifUluec1njAsKC1mt+Y7Bx8q7c2iT2eGoYmL3m+uFNAPUVbh74MwrHW8flgIz0vifB6Tf+b/hE6E5Wgs3Sj19tglzqgdYRV1SEC009yRU96BfAQ6+ciTM5rFVr+Fy2g3wtRtbuiXOQey8knNdOOhQ6tv/EQiXUjriuDV5dot3oAr+7/G7w/4Hw9MvRQvmSTSZkn5F7350o1tY6jMd29PimMzwU8JZmVru+W3T1xD7MMUibQFNhik+x76NnSqrvQV+SPKv7e3hR0RkB33gIqmB2vPZS27PyeD+EBqfauqfxF/cuhVLrDRKCSl/cjhWGikADcjC05VUNd4vzOe9Zf1tqwm6G4aY7s4EOrafaBS3OnWz+lSn8vg/yQzMeoqDxALOIX80NY2Y23z4zvo3DYXeE6WoNZ+JVZX2KiG0bUOCs4s8YWYslUMSjsDyHCV5kDy6yHmNG5D6mAdxE86smt5v/UqxUIA4h1bvvQvTXcd6C3O7ISIt0uqaimitNcxYFSbEDE67p25OFsUKOtPTldFE1acgjVIutyjWxR0kA8b+frhGDud9Op7+ttMoEG9tC06ToEYyvoFOCcFZ/wIFBpjG6qVwYnsDlcMvFFAZBkPsPZ7bW6I6tpsbNieq0g4biV8HRLgn8k/geQkBKdLwLJqkHvhCQalIRr64X89NJvUoBg8LvomS1YEc8KA51jUZ7R5O7OR/wmoXA9s3V9vFnBtqOvykq/0+ra4oXp9HVpAmr9+ya6a7Hc7AY7gP3yjrebFsDerHz1KqgGZFTGEWXB57FTlEqF7mP7qUyliCSJc5Tw66ipwU4yIOBGV0Qhr1CGR+dJB2qpjjoDi//MA5ZjogfNtwUO1blq6NdTVMAYw7Xwr7sOIGNHmox5kn7SyhV88pmkNrBWQPRu4yMD7QfKAj2HMtSi5EmIFdayaAy8IWZtcfzcFWQJZGX5f7icoXptVZr0zLQEzculw5aVMSbxVJkHht/+o/15VARQ624ypNwYksfV+SjO+apa4/mWc3inpHH+GkUCeI56EzJ4xBKO+/Sc0IkTn096w/+sInjp91jQ6vQJS2qD6SgosoKxKjHGQjiSVzqIRDQYq2Oiebf+yskQiemp9B6R2GO4m0J3Ys/gPWgtkEvIPhvPGml9DO9oAU3LZwWjZfmxj66vs36MMWY0SLOGUv9dMILlS3MJt8csU/V1Hgm36n2srmStqNfau20SMMCrvQBkfrg0nDvvvl5CTgHvD8q5+3NT7cxz1N8ZIcvlVcxGBZWKPuXFZkpmUGuUU5HwX2Hu+BKjxC11+CGL2OmaNtw'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', list_id: 2, list_index: 0, body: 'aes1:225d43fa:D860x7vWumOQZSW2a7moV6yhJ2J6OUbWQC3ahqav2fOmYqNJvDB6VCHaxmYlpkcBYATwL87Qxw2OuIRvwPOEW7v9H+E+CitiMMcYmTwbiQBHH/X38m5MonQz6sqOSlTpzClo7LvkItvnUC6RYAxcSZDLGjp31MYP7Ho17RRfE4Y85tfW1/f1cgVHxsFoPdxL3Ny8ayXH/hDMDzLKaCWmb6AgGygF1w+CoWbRsXt/HNFuT6CIzNm1dNw+bMo+RbbrGusHkN+Xa8Nos6be78CWvvI+iJ0Rq6pyGC0b7F5eeUcVtcqujzJ3CBvGb1FPRqygCaszE2xI8EQDv87SwZHY/2wtJui34K7Y7nFkBvoVQY5IrzXq0sonzHd87UdThkrd1gTydE7HQhlf7afwfSi8UgrCVku5lqOi+JYj8NQa3s6gUCEp1VY59O18iJYx1IMMWyCTpSDpGB+wVuPwPn5XsEnTrVTO4ahSAJxRSO0U6kM34EkLFfuuUhHeqYZg+Od0zK7qk9xLl0jD2ZUJ9tRvMBUjI+92PWUiRoQ2qjYVZMfOyhvBwTg/qJHBcPpCarAeC8ySONvYHYs6R9tyoc54Eb+WP/R2Zlhv8EGCmccN3aU3H+JUpR1r1OWGUYiH9x76S3Jy/voBi6Io7UvIX76peDZnSj6olUtNjGJlkpQkEWikhH+0v9VID0s0BYGOTLbRk9YL8HeJxorit0M/SFGIYkiHjjGVo79Zj3U6tlyIFiw4HsrHS3Uy40lETfYmZVp+4EU7Qe7aMmEUABTmxu9kFkAmynLyCcMp7AnZn5Mu/j1nB9jOeqimXI0cUj7ODP499Tr1knva1FNezoKQ5sVbbUxGuvJnkEId4Xsxh7l+iTqBKIGV5jeWFyiApZRHIUmM4Hf5CYrYeHWF9E40M9sPtcw/zHsIChQfvCrkWDcWj7rwz1OGLTloZLtEHJOZeUzmeXNscOH0NWd6vNVC+h2wmmXEMOWXlWirIJs9nWjKTgV8ygSJX/nhVI4C+owX+FWVlcVPSFN8+JI67rhOdkPFfNzRPh7lJlksaj0NEG19LkRB/jM1V3ImeuUvjoPYwQLq/tmEOldl1TcXl1zN36g/SOhyCS57kVO8wMwpceuCnzviUmSEGjrGq9ZBP7g+cxK+jTCTt9pOheX4mCvTLLTh/A0oxN7SXRSvjcXnrDzDt92lCgTd5FmzaIWfPQH87bLSz162SMED/h3sDD9HRlxBtzLGRMJU4UBKkGaEUH/8fbcMex1LSwgsWE5xTRGmXpA5Hi4yixvrCU/sKTvQ/gmM3PKJKlWqdQVDr8qIFwinGtw9GBIjj0ecNms6GM1TWBlQ/44Q1tBZH80bG5Rq2+rlSeqjXEGndDiIvqk8Mx45jJJXyxNEHY/FwaxsmkQP39ps3whsrMBNd0gvU5BxOluix5LK4zVtA/EciwWEFU5Il85FBbS+Vel2ZC9GPCF8HK9zd9uwhLAEBlqgfBGQWWIytCHrCSnEKOUyzo+s0q5IbceNZLctgQ'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', list_id: 2, list_index: 1, body: 'aes1:225d43fa:D864eqx1c9hsAyC6/neVi6ExhYB9+VnZP5Iu+npOKe0ku0z4sXtMJolKwDPS38Q0rE/meAUjSl/dIc7+88wRkOud+z5bwvcpG3DDSCmwB/EzsJjK7zgWrpbhJZ5MbLl+YeEWIhfwaijsF1YNdU0VArEamLiQf8ZEsCwGz6Ldbir5C5QoCYCEE+JgONYfI8jRQrlAYlFKSC5VEUVlPM9+lGdHVsK6J5zy2vcSp/ZLFk4rIBLMJtDUojTPEC29RuFDgzFae6XXI9yiRBs/sS2Rn2sOKUcPctdC5b4iPPxnuyFOX0ecdgiRLmn8TNhLVvAvOLhil3bvMI8QvgHsTZyQrydOHhrUG5xvNKfM6rRdC/La4J6MYDUoxw29q1zCFqZpTSAtL/arnjx2D2QzHNJiOLjrkD+GzX6Yiu0/+dP5zOP+e0FGUIZ2mQ0nXZ8Z0mBlKSkEbXGoQDd+swl8wc9NGIBTg0egFCbUkam9i5BlSz64az9yXVgvlyzZFFnaLACOiCNvnSaDtcw1nXW3iAlggi4SiCGiAkSb/cgeEaRRssH3AaU0XkN3v9qoswjd9AXG7zdXQj+TgWFko4IM72GI7vb6HiyQfkdz0XeC4+iLHn6AhyLBZiBJil0PH8lhzU7aY4bRBkDRx4KnRhg6A98/C9b4wxdPSr30JBDmeRDKz6GB6DkIdbLCnbO4ve7BefYYS+ZvwFTV64tst0m1Ode19xaAVsNLdQLEuV4NsDL4n71Qdwbem/s30ytb4Z+Jfmcyp8+5YoIyWs03qFYztHpi3dw+xmDT+j/0e1sMhq/iSyD3rm+2g/s2xz0L71aB0CGuBBYuvgopVWzGMLD4hgzl2z6JY233WBO8/x7mFUTnEjwS/Of0sSRKwHO3gsqnzIpYVOkxuh2U7Tx4sHn++oOfIBf6m8oWnz3l0Y3026ULueK1d16cTvC1mxjhSmJ5F5daSOdusdTkPaBGnYtloRw43iCC6Jj1zrY88DCkd4qGDIdacYHG9es7ANupjuqVvhjTk9iGleTaKLOTKGkoBYyQIJ6TZKGUtdbYqZyW3sFDnAojn+0XLf7JbbXqap0KpvO76d9oBl8wK2mhpjn4WsVQ77+xmEactksT3bxW0LznDPGqQkPV6qDBDBg6+PkoHCENdZ0GJavKil6VNYgkPu5VQp/gtau4qVrcX+FG9UXDJQt3vTBqklw0Uo1TSY7zNecFmKht8iTSGZHLT1QjPsM+b/dKFAzA+ksntjvPa7QRHtPglLr5non2osEcs06ufNUsneg5uHKMq03T6Jf+yinGfMlHKnlI3Hx3HTIWMuOe7+cNH0HJdeAWoSRIsCUu1hyxS/fmxKXDO1ZkboeiyqLfFgGtiu9ysqqd2RZrQ6KRs2FS+sCg7cmfdxem4pLYsdsktJ5Du9ebWgXrJfQKHpuOSEjL6EOPkgQLTTTZevAVUa2rQo00/kDItExaoLMHA8LVMBkiqOd2zRw1uE8p78IcLr165CcXGq1V6OGWIWoUCtN/w4VDF3VeJxBbe1H1g3Kyl5sCl0F1XISh'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', list_id: 2, list_index: 2, body: 'aes1:225d43fa:D84Sz4zQ4LZY+FV/9tRbDiTbVJw4TbRHgRxWg1wsKQJn9wL8fzIENIUhUeGV+1jKr2OI0s9uAn59i6jbwyLg+sXlvFunqtBwDcbW6mxgWeQ6Jp/y+z6OpiPEL9bd+7zUNMWdi3773qGssLIVq5svUyoqu1+LDWSA91zKHLn53PS36jbgjpiblZm08sZoVsDFGo5paQPfffgv+B04RhrPAzU2Vd11kmnL/10WvDGIfX26eGXjuuup22NdTUEalscDrJS95y/ODnvQGY8qAv/So5KHUcEPrRcs0kqIrf1JgTWn3LwzrEsTpp7hidp1gJIQylLKc5H/qqXHAb5wxMiUqBNAgflKuFQV7DloStfHqSjLfYcuv6O/dxHIuKybyXvhafT6NRGiIt3vIziDvIBheQohhlpazzei2u6MEhb5deRa2mH6wTWtQaeA9MRu+NThuVoL6c3VGG90fQoDMRPRLLY0/nJwEvmfuNstfb1jEiCyv5IALx57P1k6EkUgyCg3Bw/32ijqZ9YugNqmQ42hSJ9i58xLXfTRkyHYFc3K+YoZ18JGSB7uEbPf1Sk23GUheogSdGu1IFeABziJVceMDsBbkIyldiIOLQObmpVs1rwsvUn7HQX6UIxrt77XxMBgN0HhupGLX+oZLulpodUu2xlVtCMMXcrcfC3mGSkeXEyvYM/Y/HPUeEs6Z16fnmeFVjkAiNiJejNACPcxvIIwRZaPUAFc91EPsvZ4U6UaAG3U4CCjZ1SmmSg59yM8R+x9Nx+fk1S/sfL56OZRY2zhV8b3rTthbOfv5WcxFB0dARCFg7ZO5SlcjL9F2pL4ofCepinZBHrmBuo4a/2AfyaN4LSpfyf3pHH/NzzlVeHc6HtvNSKhnBqfUt1lhuyGB9AHHrLjqPbvm528sTgqu8VtrQRMbimZqZ8Z/J8+vWoZbxgWQ6dSXMBOJ4nNpcTIvrz8W5BF/fbnfefkpf3HNOO0PfNqVefRgnX3Sbi8SJ7igSAVwII5/gFPgBPKHLyzjcCzwe6FTTugSP75RKuh8F+yGSlE7z3vcUEWzIBQmOmqb51L55a8es1CBwceAV0Cyw9m1oEc31nxbA7b+kCXcPt+Rj93ZO8iJtA2llwOI+FFA1YwNLVr3TWZoG3UeQfzaee6J9MyVW8yq94OvuV2Szvh2CAA8Kf6Y3c7UMyiyjKLqPavGKAjC+IDj7CXQkMSPbpDf/nOMt2ki8xaQGo72dGN/gYthjah8ymDfa17wZBLuXz7Oxj5CgTcxEE7lT9Wnfm+Ys4bneItFvSfjoeLKl5bEJcttraIhSfdEKg6qz1BYAnSJPzo9DyrPdFko/IkQKNju41WUpj72sTPzOdYjF5lTT88UaagIG/001cErhwZHyKAYdMWu91yKZo+vp23hcPwtd6oGsqD6N54oGF8uYFAwxAeoM26Qjw1/+dZOk2FAg2NGkJvw8huBfe0godhjl4qi4EftUL/bTvdEPsJJ3O9H4i/jJbXB47W+hgkZXZsCKsh5hdPeb1jmxgWa6TSOKuPhIWbeIuDqgxV'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', list_id: -1, list_index: 0, body: 'aes1:225d43fa:D842oJ6eqvIogUR32GEsKXJEXxwvLLUzOnU6NpwUtgsC/X19X5gTDpqbCcr3NiQ/cEJIyKkeTy4/1DXsHEWwOg'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', list_id: 0, list_index: 0, body: 'aes1:225d43fa:D85llPz4AdZlU/HUcZnVNODoH6i6bCStFnYW5E4qXQjQ3rUNPBjsZf9OysOs8KxaGGlAyy7bBzqi61en8fGlm12A0rHqL9mOHR6StIe5zPIBH7DbpyE3EJLg/kanQPP9swNRQXUSvY5VwfPZmC+QCRpEVX82Nm3G3d2MQaaRVM2lTLNagvpjE3A3xbawgO3xR0lhPS0Rrw0XG/vm8OVL1JkVuveB3LpM016xYzOqilzxLFOHHfINDcM+ZmDNDfeyr5Rxwq9RiEV3g6EZiCLgNS/xzMXs6AUZQ2ky2IRK6gxQO+E+niSCQGQFaVndipwnUA3tSS0YrOpQuAF1dzQZREXWImmBiiQS59mjhXnORG3v2cuCoH28Us2Cu6+mVy3ulUGdL9qwyWJXZB3NwSqCE4121ELVbtTFwxskA6/py52qG0X6vU8VxP+nS1R/J/eBVDAXSIlPXBBOmlvqJ/9eS9OejvNPAuF8+iMKpbzRcF0+hvvRk8fSEn3gwZ71UeSg2UyAUxk1o6CD9g1ZVnawHgP6p1XFGdGu21nHccI2NAGxvDI9ZPGdhoffvzsqYSxjbVNx9EA1r3ZZPtI66XWmU2WuvAfQTylKH/WbS4ctKhZickt1vrG2evynDIyPWsSHSMzFYal2RklcJkSLQax7NjoGHWEOK0tMeqVWYhPOVMBC3D2kb8aPlkFrGBluj12KtFl7S7ka7aQNv0xIAc9OlN79yZpcBFfxhlHCMMUPx5JzzAuQgDmq4kzSGMQFxaJiOa38cMs6dN3zTj/NXYMVKKK3EwADPmEJK1xDxyWDnsyYZLKXzG7SRk4Mf3eZCbJCtMXO1SLv8TjkBIMDv21O9zyrIZDF6OmhFH+wWqGsoFcFiN9vru4odOEej0eOm/0FiGcUxCgbiaU2wF8GKo7GqZ+feDIIIjN1KLYoWNeMwuJUvOfz8cy2UDnLl5z4cLkCmc7H/cgnBX5xZF7DQXmxTjmYyVALVvH5hyMtos4ki8s3WwGaFmmphi1S9iMgJUo+VYXqQhruGp3UAp2CGd7QGNvE3ZxiMt+NK8yRfmOmsUZJUuXbkERG+aa+Dvw+Fw/BAPM6N/mx9i3ehkYkS+tXHabbnUYYifGg8SKuv9LLnXm7ZWaZgRuNoZm22K8CJn3krRwd6Vm5dK3jwQ+srrgSCVF75MVOm+PvV4wz94rKtl3//pNW5mMgEUG3SB7o+X0FQZVMCUf4UjxMCOMmTRbrnT+yKvk+OTl84AfJbeoK6evB029SXjH2gzB9AJO6B7SB8WJkzezDyCwCHy3MJFgOctMWinCZVfMlI0G2qal52qJMLIHfU0bdlaA5q5vMziE3pRu3oQOMYjB6ZzAZdW+BxgkfsE6oDWZSCeOp4tuR9ngqP4TTT+3WAZblyLs+fSF+HcUC2/zDMra5wf+KodWjj4F529igjl+DlZOEzK3BMz9yi5wJPzhDUgbVgt7tNLdLB7jAiwpQYTgpvZHoD3XikfYqeq+R8qiwDGmz3gOF/N7C9+9Nbaf8dIcLzU/3MafyI+JbGiC2T+qBOZoDjZ4PVeGd+i05Qr8Pk2t/LAPqedAnRCPn7M2fGgBiomcbDfOWRaybWDhZE/Dk7GQubd5J/MKuf5z7exdKGArGpj4N/8FZWrn8pBdLjQ7x2Wahw1cWB1s1/LtyA6YJxqkxPoB11wKdTCqmEkY9Yf3kW6kgs2ON+FECMeyQnu0xn1ksuPlGb1tI4zACxuNrJ37Q7hT+aAVQzTrASVpvQOGHmf0CCfyk9kWXMZayPIDYbM4ti0uVNOawduuDMhGku2EvcHHM3NoEE1nX+nSYAIIGbRKx/af8XESXUZcPzB4X4n8REFFi+tGIBwraQU50Er2ybDqjz/ezoKpLlHo1p1XGcmlR4K4s48DQgluyhDu+wcpYfrShGiT4B0vDnwRFaa8aZX8E5RgogwMYHaAyojW09fy/YBGr/LyugloUMlrhtXEgvlcIT/3Hrk91wCZdr6URKyW1fAinDlQcCOgxLJLeUADJW/frD2xwco6Yb1ANGdus7Ob1Ufzg8iROGJJ87uDFGi7mApCkrNFWRHPSese0LzptQeMrsGilDqifHi+rYS2ag1Vm7pGO3cYaB1zIIneerNq4vjRSxwaSNiYdqe9BDU7uWRll7JWblaXUo24H4MUHqD1bxob1QsepwQjHQegOkjFnvA5W9X40njP/ZjKirYDJTKtIvM/Ri5tsS18nie6Sm/QncLhrBuvbzls9+VmlvEulFNo645ssTSHDf4jXDvQKSlSP3sh9kC8Bps0h1O/aFg64LsYnriVXJbOS2jiTAcvM91nrCqUdQ5McdsRpfnUZkn2RjkqDh4X46Bo4qzaKdo+lvJj2iRPiZPSOoctIIlIbc8zInFOqgdoyzUs12y/UJYtzOHb20wD9Vd190xvPGII6pGRYFUkiDCYHcbhQz4k1zTHNmOHGpSLvkAudUdjLeLKrxlF5m1SS7H5zPi2L95kVfB3xLABKx0rBXuNTt4sF3lOIdwol6jZgUh34dSYgcFDtMpvA78i2SlCbzaHIdhm3ZXtEazg1hZ6TpdWDKd+aF/kFHsMhhJGvQJu1Dg8f0ysDETtHItmLrDkFsJFyQFP4d+XfGrjhxvOATi2xRIy2JtWuMAdAoyn5dSLVIEBL7dsVFL+OxQXqcptNmeIrvM1QXv/GJDqCMSAG49mPPWpL0f2SMCKReDKDGuPpQp2QsIs7ItXQwMOHbGu3EuHxHhBa17Z9erQQ9B6A1MorPoiVPdQqHV19C34kptVQS/B69uN1OeVtSSzlaT5dMoDJDv6EdoscALOPN/yHlWvQV0ZYx8zxWo+SXMwTxq7JVqnQ4ed/gXCKBqDkmCb2liHxuU6pGw7zEB+xq6uBIQQ4P9NBb8EXo/0apSP8lQ72eZISbf878cB4PQVVYLYyla8hK/VMzVGpsW08Ob5bq7gD7uKMBj1/hNmEBhXexOqyTfpBt5S8B2AWbDFrOp48jkwtvqV/y5I/rV5fy+9g0rgU2/VPf5YeiMaoVujnLYR47Y1OHenwUr8JSF/A96HtJi+DL6CuL/shs4JUfwpopTy61JDhZ60QSMwYR6fow8BpBampSmZM4Tm6FeT051wbZe8ZO9tB4C5vdBAopGFDLZPfL9RwHIxti1o4UUgpQ/S9MNMwolepJPgG6KYwvWA7ar0FcT9PRSCbeWHm1kCvv7h9P7Ih13TXjgA/xvb+Ec6hyV7+P3BvyJvz1lD9ovTEu5UYT4oEF6Dh0OYqqP7DfYNG8GG7e9UdHA8YwkuBDSPArxh3S48303/IgdG2nq+uRnFAkQ5OfFz3ovLDKCpNHbUkUPtOnNI2Od9Nuh/GRMe7Fh1tnfpKW2oxK0deX2Mc2XXKZu7eonKCVtrA4A3v8A5Jjz7q4DlQJVLXXG0x7zcKSZ+8UCFTE0zbYfstLJf4gdxRpI2dysatWsZ7Gv/Ch3c8cD51FAp8o8rK+V9ucFUcVQ7yoifBqiNTCg57+KBXkwDHb6O/+VLDk8pN1/yZaeDehRXXPrhotSdph/KHT7hugnlLR/tHj8eRXmrGAKZOsLe/WaFjj6aLJH+s5WGjmKSA6wn2Qs1977Vbxstot8rIG2+akFixtWa8DHpNanzVbb32D7MHBgKb3p309IxZovHLTEA18RoG21gY87ZsTw5iTsl5PvQAxpawmHiNkCFObYGKXUrGDgtZXYB68O2ueRy2biYGN6IIgJbk/1l4t65dDr/dAP4uSz9mJKaitlOSmozM4dAMjYct5ybEM+Boyz/+K5yJwoUqfsdsf+DiZ8tdp1Y3cdvhD9wQFAASIl14FmoDYTHerkoFSNdBK15pOAiDcc02Z9lv774isAcQp0TYuWxrVUidn9lQXjfWU8ZG6buqBTXvkLNuc9Rc3Je0u32FpF1j1Oa5w1LdshQoNiGeUnG2RmodEKsu+Uetph2Ac9Ke+ddSTu7C2HxKEdDpeaAALyrFhRnWV7LmREkKZrmUB04AgVMQNTLadrzHF/At5oEiOqwKDm6vcmxixg'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', list_id: 2, list_index: 0, body: 'aes1:225d43fa:D85shnJsDo86ebWqpiodnliHRWwYQEpWV0S9129cjGQB+5fA8X2GEErUZOkdeqB0maXV89JV7FPLyjS8QgSROAcuvmTC5u9QD7vkcwVpmLCGiu6iMx6dLR0uUZ+iHTDcGSuTCElcaJ1j38aU4vTXg9jbL14135Kulx/uNIKAjMSFh9ko3b6uylc9Rga1SzheiN04N3QjGXIcYwHzMunghE/L0dNzFcT/YSMqjAB83CACT+v9dMQ8QPgCWOEHdu9dhLaVEpHajDPRABsGpI3jad32P7KDiG3ufVvyxcYv1nCdG/Z0MC4wUCO/H6NhalUk9MEx5dFG5DvJ5Pu6dBNiVTUXLyT6pShDeH32xv25C6fxfbJqn7LnuDudBWIOus5z+2gxlp6tbOEE8XpO5D7qoKFxn4UW3ABjwieJTETmaFproz18Y8IXLiReOVD9BGHOBQ1mKYZeM10fxjJTKpOWMUn+0bXLaflsJ6jKPRWj4WOF7dmGNcbfmLc5bCXSwix1PyZazc08wVkpQzRiyMd7IIATVe4ZwKm6P0qwP6ujg/ZegFl+eqq3f2QWPR9WHe5+dSsxFK9E1wB8h5aQ8dxAbW1Gl1N5Qz3XaZOmD7e4LogqVwJdc2aFe6RS9lZWChPbo5RoCFAaRGwSqMxQnzCJ2AVfQ07OLo9pJaDyI0aBdJrT1qrvFX2m7urIFWgroZ8KtjvyBItKkyPg5MTqtqgPiVDAzrnSjwA8HIUu6IXIxY31vGfs0oH0taI1p4fd1C8v1Z6G8DsD+OiL2CQtejtQICY7BWJG9ztUWYbtVn3dL0DNIVS32cYj2mH0oWKtFJRUSsubLlTEYbDh9tAdFe4Es31OSlgVF/FAYiAXlH+8gn4FNu7WlISHP5bf17nZl3I4mJToUD4ZtFQ5Eq+OOnSJ0tAWVxTpakkR1UhTkEswb/ouDE/IoRS2w6kajvo4R62Atzx76ZGQDDijGYEmsV7xLGCGG9enAhvgPI+LpsmSrKO+clQMqaBoCl83gfiU8Dv/bqJZSDZTyp1JcF12hwJ7yquFQoL5r4qOGzEB1SCDtKYM/LLqBuKM3FX/uDOLp2VbRWG46QdDEGVglvCzHTh/UHP6NIDdRVxQ0+DljwsCMXQ8HavDpLD6kAb/6qptobxSreJyPvszDTgLR12m9KJuATd7eXVZz/QAk3tk4A1GvDt+zSMmIRqAFnjkz6EdhuJ2gze7achQcECYXzLpsyA7uF2B+MPID3RcnBX2CKAPbB/zGps7iPa3bYYyUy6h2jZCeLCX+PY21/8Yh8uv5M7oO1SjkEVaH4ldeA1o1GoS8rMEmSqhJ5o2TTcDAVjxFWtM0lAoWs3r2YV/wUOpkEre/A+tyBgIKPOTkdy8nCEWSWVMxFpUkUryzrpbP3mkmbFepHmzJ/imsy4TFbJNs01LfQAMgYjXf4J0rmqKnCqXSu//KoOhiT0aMo9LASv/N10M61D4X8eUJnfvlIfPmc6hUspR9HnM9hegaf4r2WFYCNxzct4/LQ'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', list_id: 2, list_index: 1, body: 'aes1:225d43fa:D84rKF/c14OyPkBUO6cSYAC5OmSwyb10+iuB7qhml5hY3EhB1j59LZygePVS7BHSmOkKf/ng/LiiSHmaE8ufYGj8bAcsvanNiJfjtpreJIG6dlZ43bz5yqr+XMqRPwWcyGysQuncBBRaCy2OAOLZso2PhT42fvWAPq8mSPXMC9KFWo0T+S2M7AGg9tQxWko/m9EwRC6TBlzzaauMOeBunS7kPaA7vRoppqTQIUxHWrKJ3i5a9mLzgyV1bxOT/f2aSWcTflqdcxPOoK35+vW3YtYNL962HveblWWU/UQFb8mLu/cxdJrkHfxNJ1erGbu4UxfpxZJ8SezJ1sAmpA8hjVQtRVMRnsfs0l80/xeFhL9Eyr7w5tRN0E/7l75hGgdJl9NIj29eNbpyE1XTBIslzwV8Br4z/AwyBJq3l5ReKifPb69C9FBoqqKYrPkFYNwgQhl/rm8rcKTIkOWQkBaJYwy/ZHQhZ4PRybhHRF3SXzBYdJtrADts+xM4PZd+1nAINZGB9U0RA0/MhTNenn9/A7HWadiTMPxoElK7VPc5pWhJ/PzvXNoS4gf0JkFcIzNmHsclW12f1b9yuy1Nam4YgKOI1bFhnTBZHvPazAhF5mcSLtVce69RYd4LG93LY3XP3bh0FhLC8UYBVtpcu394UHu8xoLV1DM4xsdt6b6HjWEotyQy1+0tTaO+101r6yg2V2ERODxKyTGLiGdo0RO440wzsPYe1N7brDbj+cnJFAybXKF477KeSge504BjPFuX7qB+EExsxDYqeBDR8vwLt6rh+JV1koegKJq8ZIH7i2mw57c4EeTQZnK7YZ6xILi6yRiSAbvadYF1xiIY9Vo+FbQSUOcwafP+WEN6Q68+vC+wNqk8JQBJi1TkzeI6K7T+3SgiR5VdX0T1TprkoyHQwLeQ5GgjSzZDPkEIB6fwoqH3Rx9bLA+dxQaofbsDyexk9/vNfdHl71v0N10EQ37GTOwIirCV6orsycttYnxABF8831NLWGAFHbmJlOOUecZ9BmqFwSl3NFFcw7OPk8Qct/Hc8xOWagMuUKgBDlF6EzJ54P4DzHfeOzN4ZbzQgij4gKnq5bzP8p49GQpeYAO3WMvCBGT2nGtl72cvLMYTTjtJPQUAxUNcExgmpi/8zHOarX4PB1vDPFhd2r/n1aHB7HLsoRZFabGrTSmblCc4v1OnK68YU3rH0sQKNSQ3jJx+5iu4fLONQ9fmhmIT4j7dVjc+uLh9rUgAPMQg/IZHLIZ1+OdzvVZmWSwHCRw9U+z4p13tdPC4WCyX21LUCO5ZKsePkADhJOC3oOgZTtQF4+5rjKu+RA8NnJQl53Lg7URqD/ycH6rFFsyPAYq3bhISpFrcH313rv6IfOwfjQuwKPGwbHTaRygiRoeEEqRpQQbFGArWlG7jxAMWdvQ3UmVzy08moJb128GHZInvBaw+UukjjFDjMB6Aavd/3X3hagpDzslghuGU1JrkbOw+9DQJjQIAVIPKmy+lbpbsp+Wqi6oNIa0AnuzaSp3OFBJx8s9tkgzwnYW8iOWd'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', list_id: 2, list_index: 2, body: 'aes1:225d43fa:D87erbdG3xl0E1HYXPd9bfWB2Pe1Q16BUutK0sdfxg1QRYNRCx92WVwmZqmKhI4BO0Mijb6Fx+OzX4fJjDB5YmMtDRWTrECJsZVDDWS0M2GkXnW8Z+mK64sjuIV58og1yhCC8BKCMlkLZbi7Y0jdvhBD2QOoxTYxM9uHT1klWbvyxo/A6fvBcWbEH4UjKX4e0pSfrw5dkgBw8VhbMBWz+zuvCp0gzUOsZGlJer3dkWwUoMsCgqUMT/5c48LOK63fONKn94kPMDrJUKrdLhEaoXhiVvdtrdZLykbCtl4X0533Un8LoSYaFulhk6nGmp0rKNionz9YttIN6DhOX79+gagSrs8XdVvIkbQZFLIFgVnTUAmZqmIKL+KOPvcGJbFG9nrws7g0k25Ddr5KIRyu3BMbH8mxs91/oJUJREE70t+1d/UTVVafQpeiEEMAQ7vYXvSD0C1dm+Mba1EwBgOhmFR+/1zD75vYngNdJaCaXcBQ0SZmXVEhR/9Ay87/+vcsv7hW6ajO/+YQ2jAzxEkEfQemfy1bhJDbCl5PTEQ0ToKmzmwAMA/tDN6MiVMosENs09DjoAh+tIo98DFQJljg4kljP3+d/RNYxXs4d3R/89qWatYtRIfbLbQ2ueCnTFphNa3iFnnUD28qXSr2/+VzZiwMksTVa9wLeR+w3O4EArVL1lxtkY51EDqC6oD1NbBZbMuhr8kRUBiy9HOaa8R59g5gYFeCa1vmBfDagX5mAj/2brXgKaECI7IYDFTdv4nuNWuET1yi0RZDl2G7POPu2NvHtwbGAn6xzJE7iAUFwRKWdvJpOgAmG3uKOOARjSPhgQbAUd+Ao2TYVdCXQUfuYoN+uYc4vhlqVuVFgVsqbx2F1h4Zs0ryjKoed+6cmhCB8QmyaSYBH7sn83JcqJoS/N1KOaYdNCxHrJ4Q/Q6g2MuX8ilp/s3hiY4gOX3n7/vEKDDih56vu4p5Wp4/hRH0j7HKsKHST4VOSATbm2YnEFkz2jIlsxbuKWy2+spHPzeduIzEI+NLBg02q9eycO+Op8+XtP/q9Dgnow/H3E0Z6q3JnvxrbhqnSW8ZeGEoxdPkNkISB4EEDDIAUIMaQDyJzmoa2kndqRCUfjE1ZzOWB8dNTiR6XQokjY9G+z7j2YKgTul3TXE6s70umpRIe8WxhQwcUVcC4CE8mxr6y9cNzA04Hhpe3PimzMoSTDgki5CWUUlLQSo5xtnL2U7+7YONG2CFILBGNDJrmTlmmfdtbWnnEErYvibM6Nabx58K+/yufYOBHnHQZW2eEvk/vF3Zv9aJOaeV8W084SBudDGZGGib3l3ZHliUnRNh6DsnTDyG1MB3epD4ldgButzdsf3HF+JIhZv5AF4dZLyFZKZRamacEbHaktxa0KOU+G0J8ctldjYvQTuek0kkJBjhcU7YN80VR8AOp7KcGo5at6nFNBTPRF96YKVqLfzgRsDSAQykuodzf0VRIMBRVwGUmxqU8ekcmJqgXBp/h85hcSYzykSyMNdHw3/ojdcjzEZErlISaDXC0DGvD+Ks'}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', list_id: 0, list_index: 8192, body: 'aes1:225d43fa:D87U9YxnCwPMdtXmKNiEtuaDoMGwr+H7xzniN6kPojXgZp3Db80pXj0ySXqqiQbllqTrMZu35tduuykwTTVkrVnA5hxne9+OgquYFO6cY06UPO4zsxFibG23LGYBGY7VPYJAV4Ug9+EpQdt2qWvWbbwFN/8yJn805Fyjq8bi9z8JhZBm+x8mF7e1Jd3W9ly2oAT/mDbCwFZ8dM4lmXTWjyfeCX8gxtLfyF0k/lDzkBMzb/R8daE07W8RGVpnOvVG1R4nRg/sqONwMcB2cAqondiUyEf8WccCk503msX2rgJUSjS1TwVSM8LMc5yPGg66ewrtoKWCiZbToKxtHQfVBy96+HdH+JdmdGdFnEeRJQDJ5eitoHrvcYp+CXNRPAi4NvGI5+viVB4BDRNrsQwcVuRyBC/qnacb2sxeardcBII7gGtcY5jnxDMDfZqKGpoyMmUddEnAtnjtsPag5/EmgdrbZCDiKYgX7ucKqXeBhk9XWDMN+IXcf8hC64KsT5C9j5ERq8lB27J/+k1VsajwoG47sAab2qqpXCCG45gqD9DL2d7oL/5/gTse94dLov4qtuE5QukO6K++VUXirsAeuH+mx8GUi/8hCQagGAKDf9dnFYVsfV2zHh0jKS1IGFdeuvx3OKBNrrv2PFZm2ekko/23vH0h8pBRUhX0aiM504bVHVzTkp3MiXvTP/0/GHzC3H8zF7HMW9Pptb2Ov7WVYKulz6VTd/rnEA/yYcNLvh9Ea1lNmVxLDmdYPilB94JCdm6gd8Sn5XuVi4OLpse05bwzyj/wGeVhBO8Dr7p0/Xzni+yFWkNB25fcZ17IISdcujksg5gafb97eztejEnWnT2AG4MIWg1P2lsVvqh2IRv2dNnZWOskjYkXKdCHzlgtTeh+ezchO/hkno39qW0EIFefquwxAbfFC3TsCkulYkVoEDBn4K5RatoqNZYOyte/4JHs+iAwp5btzYKcT5hwTXzZTt36TnJASWbNucjr6COpmr0sbz7vrNDLvuPxhualoJcfXFhYjoHfeQSg8eK8EfY1VlG7k+9rSqS0I5AYX6E/H+LgMlrCMHAnLDMGzw77dk9HWi6k5h0iuln0ROUQOnYTlqqb5Sa/P4P9AzT2SWJwySbAdCVQM2hJdhEuQVsz9Wgb3Sx4biPj+2bk5lCc/+n6FTX+x3eHa7q5htk1ZiHEUc8KaIs6jy0rVPolFp+AesghHKNoGNlwTqRIP+5Lt7UDjlfJtohezCF08jlHV03/4U5a9az1xZA+MndJRsHE7EekcNkO53oTkufu0zlwo0Omp2IK39nAh4U3HFn9N0IpxLzeixJfsJEHl3TS/gZyqnVPF/Aqw/lKQcq8TnASUbXOrzjrHJWFTz660VjTQUU1Nf/OCbFpJmOs2qHzyFPagnIhj9xad+Be0SWKEhcRmJ4UZGBuQWyRxlVb/zP80D8PFt4rSfUWMUGMHZmub2wXKLh6ufZlMgQpYCoD57mGLOPKle4CmCYVeQyn0SZkdjbJQPe53S+7xcxlb7yy8+wL1zoqQXapjMcrVI8CAOl/jbpahYWXzDdlO5p8VwbTFuih6Sd6yhGWAbfHqeE3MY+LvxUgSRJJCBG8WpDik/wzdYaCCFKQuuf57va+9wPOfHl1NLcBEFt6zHHfOG8vKZ+g72mw1h6pannbpcV/Qy0i+5HdutF+yqr/487qBySzYBNsNmfA64m1f3b+wjBH6uPslO0dH30WPjSGHPNoVYrGN4tJmVmCqvOJ9o4cqEEtwJv1nolsXL8YS/5p6/HzPTooNlYAjRg7PV0YWAQuMEWWarLB3Y2W7+XT/PKgOrbhKp7iel8eW5sfRchW7zLSz4JR4KdL3Qy/DYetgiXj92ItlNukXKdHtKU+eQpm/exU7lRxnk4He/3i3VMyyZSC8Ug9PbNLwR1LVi45ETZD//aBI1gXmkhy7wPn31qEe9I+pxQIXCBkgUt6/KeYq3WbH1vNKZb2p2nkqi3wS7TQYXgkbAsoazYhkZNJbbduslm219c7xVh2B98XATOYXwfJTPW8JZYw7Vf2qIzgWbgbGv0vXI+HQWkrRKBF8ke0KnJl7r0fruiibOr9YLvBhxRVQmq/mNskEPBUvNO/7crdnuWj27XPeRGD0cJcfP7213SNui6XoG5RmCcxXXDmLn0I4lc/fsWKkBD6bNz0nycbBiPNzXgM6PlQBZnOqB9MsUkm7X5vq5xDdgZEuOQh9Th4CXlIQNKUfCsvjVGlekFt8NjF+7aSPUjA+ixJT7ejXUpf8eEDNcjkEWlpc7eqwswNG3OcaKykYjniRp6rycagN/zO7NUkHpaWCa5rg0Wv7Gz7iOKzp9U1sPGojno2zgVCe98z6Qwb3tOu+f+cfqIoTpYwEf8HhhIM8gTaQseQ8J0SuOOV0PrACnpWU2K3l+C81roTdOHqk51TM6qoe/7+UdlaZxwJZOysDJOZfHao39okbC4xWuC/VFFNSK2HXc4ZwwSDr0P7DuIkegFsiWEyvAZY3EZZ99ylFFbqsJV7Y+VMAgKk9FfkkJk77xDkHOt9xfy5VjvFp6L7n7oLe6XdmBcLgrd59kjl9F3uPoBV65z7254xC/yPf4vvkriPZkXZ0toL3YbK6Zhu3Lo8GdV4xzNYIsMUGDINqYT+FGE4EPLfqMtCwWtRQWDODoLAmUIny/8082mdg4ks/3m53ULj0+fAkEu5mTWg/yXrFipZ1grntBeerdtrwnp8bKv5+qMgUZWOwYslRJ3Y1Dahs18zVvQHyzhiVPF1Ez61s7zDkA1X7e8QfS/AAH64qr0sIQGSd/m05jrHI7kPhm4Q6pd2reimhxQhjuvym7z9bTUKFNIHHIULueSielTJ977GJzqVvjed1q8DOE8E6Ai2obp+K1SgnNP3sx2wwu5rJGili7tERqXS1JU2yPAlE5mafDg5rlHb5PW+FNYhaU/Vptuf4NHQfgVRGbGpMyMbOgnvyiLTG2nCdOS1RradZBiG/fJ/xJ0xyYspkUugdqaCJAV1hYh3/PzcLSPiFsrd1sK1MZWD/ynTy29bGlf+HWE2A9quQxE0UB9KeZvTL0+ch6g24P72VN17oEst3Y0t/VKCHk+BM0UlJeM1EVa3lED9gr3nOFsaMiJF4moQC/9zxIJEHAmxVBp1EF16xf0u9KpXvniDNXptpAu8mHAqc3dnK6N8nSGQF/H48aTR2RZU++XwOY/mbwMRbRX7Ssd0UiSId6WGASt5FAbav23lsUa6p56ONfoFFrFy0RNAPl4aqHJBOl93AB7vpd4tUR+K+IIJol1VQ0o1k3GOidqtoDsmlQRpS/pnQabUZ4C0oG4PM4g+fOIqQv+W8UtQklyj/Oc/s5FUa1+M0xMm5K1OFqZrk9usNTqDTQe73y9090UmQqMcwPmZn6sCgQyaBql7/4LiM3SqPn/0qk8OdaGxpC2ZZnKrRvFG2zu5vnpGbcdTUxhEoInqDxQjw9WlFdehX1keC4WGV3VXeUiZ/MOrA2Z1gUhxgSBk0R2VSO4zURwNGDFfu0Ya55jTTWdjNdTU3UhRZkoIUMwb62IUUt0JgUkbiaLq/4Ie7JNpsik8Zfir2yS7VA8NMWqQP4spgNH+7Z8CbHb7kDohhuzRdlcLDzF9Xa4Tw+oBAHp6S29YbphpclXJtcpfDX/ZZ9O8OeuW9Lt3o9w6HP8XBhv/jidViC4rgvFufGMBUOuTuAHdPWalIA5SS32s4HAUYmMFyEclxmHSumaVlGcnhWDKVqgYKHeGCSQ9BAXCqwxJ2vCD1Cg0Eu8PEAy7yThiOYe5jx4u9W9P7oI/Sm1MyeomMJImmSg18l/zex++Lpo4xeIh1R2YEW/sgoTBFJQrwKW36Fc1p2hAJ1JZRsIkG8gTuHP+Jw4nOejhosGomp5qXHGgJAJ6ITSWuKAnWIACaMQ/bududM2vUXpjb+3Brl4fTBKvVPYAhKhClIEuPj8dK6pDxOa2U+9ceI264AStTAi3S3X/X+ZeKDQ6fNmGOCLEDFU/++bE6cwJsQxCocs254+2hmXf2JDOzDknHYJrOiT0tjwXsZNQEEo15xHurUBWZqLSQAu76GiSuMIn1XFlymk/8SX7XY24O+wX40HsYqjw3ouZ56E1WkEG6oCtt5sbuS6Fm4iv1cL9f9m+6vLcO0hf2OIYuJ/TkLNdr4BvniyhjPIGxGlCEUCgBXXmd0pQckPatAmhYPPYoTjIeZlqIt5cFtU9H89IeutFcuNK8dgUCOEBKyeKhTSB/v2kSd/2FkdS/1obACMWVkDJYLE6xmYx3tZYr3stlPkXZt5HWzQntcYbJC04Kexkgpjw9MsbL7CS2Z7fmy0D5N03qlMOtgjEN62hJlVg9hRVvMYnoZKKOk3a+C4Y+peZJZI48lu94pewJI8D3Q4M9PcHOkr/O41LM8Nq6ddjj+C+KlexOgEnkSvjPfcfK+PAe2fWMfY1HZqqfJo2kMnRickWBnVgvD2iydTzyx6mSBQtzYFh6Spy2e0OcUhmiFqNeQslmMlhaCEVazM6Oq/+UakuNbSrr8vRV67cKKCKkqcy9aPJ7PSbPsjljdmYn0d/DlksD4gk2I940QIa5Cye4dZ6cwiqZBIljtShOyyGnyZtxqSCnxNKwdRKeh3snfPEGRnR4oHFouXjfAZV86YgasLLMWVvPR1r4QSz4SQBHOSeei9Iz8USF1bp/GT9K4/hg+ILmTqmers6qTNMESdPPY3cbb6SQ+KUzxheUAemY05tnjMGlkAZ7Ufp+CSMEDomeuTsycH3R8mZVnb7TLG+TAz9kgzfxOxt+7L+2dloesMFy61aaPkFf5PuLRRAdF8GB8++U9lLomvk2g3Di0IIZ3lGgthGLalSuYZszDFh4zXwsSA7q3REF4hM806WxvPAqH6J230nWr7Ww0Yes6FiyMKKay6Vc81Ntm4LpLcbqM/K9TqevHQldpUb9NKucG72wLN7s6+CAxfS/jmEwtEzkW2gCadHUc6kCoTfPLyugMGcecorHlIJMVbHIEB+0U1434SCCHSoNd04qNaAXOpstHGtpidG6k8uaum2wSNMVCKbjWwNlpZ0NfmaDxH4wqd7Z5lsiwkJGpWo0+bLNtkqspVviF8HeUu4VqNWM4oCt9qG0nFI+2kbkTuxduzScK9SlDYqinZC9wLQnGw2Gv3ZPVuAE+2IYFkJCR0YwnkRaUTByAW7PJdrRerQmBidCB7KBMpqQEbLvGEn9afHSh1DMeGYwZK6uoWu'}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', list_id: 0, list_index: 16384, body: 'aes1:225d43fa:D84znXLG+ysVAP3KyYfKIfVklmIi4JbXwAQum0hZmMYOS7nvRT9J88D/SICkzfIxtcRMRcs4SszjBkbyHRLJdZ8fxzzSI0mlSrJRIPBvJ/8JAXfWN/Wo6aitq7AY8LR/m5V7ij2k8yvxFZ+nUEZN4GoybvF2fmut9FsUOfhx7noexxYwyuk3wvJsRYMeTQUpbLfaDl3CsVxc7Ropgkwd5Dj/iBe8pnUtig78ySwrtZgrULAgDXp8Y4HHYJjjUpguLjzomsbS69lzAN+tNaBaIGPJfeufaVIu8ik12yy2jyeeg/Z7grDESB2ovEafcLht+wyEIdzEvnW+T0EvHnEPcLKDzQCeRWlQ1UaqEnEAPbq0GHaEHgCZ0LQFhncJi/j7YRVl1HbzsBYdNe/e/YAsOdwCg5hQs1cs+uqHobsSIrQ4ka5YYhg1AmG3k1VdLnl54QRu94RVq/evlzGTULzx3EY6ZaPx9rhlrnNMqbMAinvWj9muEs7K79m1F7FFhccUpvy2bSVpzjJ71bQ7+q43SB3UaBQoIljxXD00NqB2RCara3o6nfcPx1YEjj6aS81JfKSy9fG7b+TO0dGcQ/ogHwKUoo442zMerhMGxc8fJbfzwdLoLsLLy+06PxKWTkcL4di4GRHMvSE5CweIn5vwI2CDYL2tYk3FIQnIIRUT+4EPgzPoqgVVBhnLU7gCTmpiJU9U+nR80V2FlVJ1zJiOJY2e80tdb6D9T+ufhMcjuuukANGMQcLaqAbOXVQVqk7+Zlskm158I8OcatkXsLqRh6I+uPWP0AJXVDk/d/WmfQrE9zMHEz/7KFWJgaWufuEqFbPXz8k5Sljoo6pphqPIAcEsDpBbWwY8ZMHX1qvjjXsyGrFQR5wYHStbtNqCo5q22WB13op+aIJ4t7yQnE8IdfLaCoHVWP8CN+XZZOoS3BJHDa9PFkzoxfseGDayJhVFRwu6EMgcGIL+IrL9pq9IBR5HZ8HEH7QcoopGV2khLyBNL3z4vyzymcdB278k5lS/CFV4+42sSV/f8Lr5U+L8WBaYcLdk8f5y9pdxcabAaXFqVPJVmvvVn5/b0nZEvOTZwiSGUtWsktWfu+M0zl2/+NayfKT2RfnNH+kLkWSkW4glQdSjZKfGb3VEKLzExqNQICOV3NsDQVUpkJOJFwF6eC/SOObX/q08jLId+3fCrzB3p6T5hfaPGEPbwtXefl0a9qvSGmhsCYC0jykdBQ5xVampfyplGHPW7tISWxtN3LBaWo9WSsZ21FG23foVcD2iQQWF/Jka9zhPbHgqpjD+n8c7QrOXsQK+Jlgmiyxt6jo99+XzugEw3R0B9qbE49/kdCrqZsWmavuwSoxpPMoMJc7Dj0bzBwcbnPz0n1oTGOGbIyh+AwCD+Mtu5BQoSdi769DU8YTI45l24D843jBHxO1QG78Llfh3syQUQRV4qjs/SgbBL3bLH61H6dJOoeTGY1ZbJdq8nZj4wMJ5QbSA7RHo++4MHQgO66hehWICayC6XEjdA0hmHdSsZ3quGtEO/Y7lFTbNJAp22e6OGUQWMpwh5WuT4J0qzlx7yvMCv1u8wB+x+CXg4MDka+0yEj35bzpwK8w+b21TMAdKibNYxhDMTq8jeOsc+nLigGxqT/tNl7XgIgCg17QH7V/B0bWruryv1LGRtkmpy5G1TR3OtxkbjcJiogrI3ZXZF55I04C5f+IGuyGdIgcsXnFcrwpaWNGE9BboJn/JgJL5oslJXN9T4XA8Qx0nnY0GI4xQZ9bg4SL5pfb2YA8orX7vLfl+gIQLCh8NG8o9CyENoR99ZWQYbgTKeWXn3Rxwil7JlILzHeIN+nymJsusUa+v/PJF8NTDoQUpPETkRfZcomRJtwIsP5j19aaxOTjfapy7SZl7Kwi2x0T1eucn6PeI01EvSlSXD+gNBN3AnOJVgMtKITFhwIeBSIIeSmweMc9FerfCo+IgrjeeTPBtl+/v4+maKq5xD3s86H4fPWKPkGRZa5DqFflR38NCCdl8ZHl32ehqvheU98k7ci/ooBpK3yMSKkxXQ/0NDby0RprX/ztuRid1zGGH3/BnoFEeeETQ6l1B/8eyjspddSQZ6DrN7lVBINewum3mYAAttjNnWBbEWHxZ/2Nc9VlXE6UkdJZd0Crvr6ikyOr2rxVrXVU6jKF+SSfu5hqz1JURdFA0yo8/Jh/LcQlLUBZ5EetfhbPSNawIoPn8WT1CetOEegzsLn7wnS25Abset5zCK8SGTxv1llhYITMm0s8g5hY7TA+fxHD4/HsgGd8llrP9hnQgaZi53i/AccTc01zhiH8y2QCw5jRwNfbTAJHw2s0D422OSX6aAyQDjKsQPvrCop2qEIX3YQ2nFUI6Sq7aiwDH7TU8DKZAMicX7D3XM2jP0KyjgaK2mff6PD+3G2itVrDT5HpkK7LzqIdw+QCOO8VO1iVUmNT+x5kia3TZQnoL21VJBXlRITwN4GzZAsVmBNerQMGyh1ZwbpkWPfy3153Oa2v3JuATUP/NK0gSa4cBas26S6kayBAp5gxKeXJa5JEIdZpERGplL2P3nCYL+30pIPGoTwJjjplElX0sjI9zqo/os4jQ3zzeXgV1NYFdEFQy2fsYOICqo9SukTeO0oF1gHFebHUEEPA4tbqi8+/NnMU7/wcrvgL/5+QduZx27Nd6wikjGyAiG5o+efsnx3+7pYFXpm4fc6/ukN06h0TYiQ7Ri36pVzLFB9R4Rce4dPgVy38uZ3KbZDqKdv6zCUIb9pk'}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', list_id: 0, list_index: 16385, body: 'aes1:225d43fa:D842HnQFH3roqvInzVLu1rSwQD3R+0aTKHD9vlf1fy3oCqfOB+yvs/jict0gcno0YIBmXPV/QJ91Ph7qTOteDGRdbCXzvFPoUt2LN6ZWpnvBpXKBk8uycMwNF/VcJdIPnWg3IH8OjShWQLjAj+eze0xRlLmjlVdVbYyFm5iUn744QqxxT30mXgPGOJ/7Pgo3DYgAkvcfhIMjIesVPQdO7huZlWv773zknffFBsaXnUD7z5Ma63ndJ/XfET64R6xbnwmF9tUK9kxTZwG+Bo6Ye6/e7d7by+cb+wjWZjxa7ljGjQi/PS8QkqZPl5H/s/ODyfAfAq6KdXoktgFEgzyzMO3k6a2ZUqq83xR9b1t+fPDYxeRkczS8XQJzu8TiBBat/AUy3GT6Vnt16avRCeuOLorQ74674Js3IEG4KPw0y9e8u+tQ5kQjJHYtZ6mR938BOWq4iyfOLK2GEnmuE/VPo+i5Rt2d4h3f6f/uAlYgy/DZcy6kXbMwaru2YAlSc2vI5zvCK8A+38MlvqVuBjNLbEeLMn6rg1jtJTk6Z04F3ooGvsUiDRq68eBMPrXOkI8DSdqG/0SHfs5U3yS/ZIDWbn1QLMA4a6M4gUoPDX34afUWTyqtWVinEnvT8FaYLjtCtcZtQGu+yBucMRg4QAKxvfY0mxGmWzBMJN7sMloiA3gwU5muGild5A5zqXBPGczC5lEwJxRCoxUkzEH4oMnmSpHkNZPoRCIq1Tw3KQb6452DjGhpMOSmNeNAk4iOQ31El4OKPnXhko+QPp/HTmpzlFV3KtfBQDZDYyuAnf/9AP98bgBej/F2Z6v3Un2yxYqO/oRGbh6zaoVvE+ZfhEIRqJ08gu1j3Mk7W2Fx5QZvM8sdK2nWIIo0HCBYbQv7/K/mNO2i9eNbpmTCO378sf3Ti3xWoNoZXojTp7APYd7u/nypRQXIvBcJQXIelusqDEW2kjLvAm8TZa3Iev0kCPfccMl745DLb/E33ueOeCn+i18ud8Q6Ij/2RaUhQEba6woicEwvqbPkmDaZb+Wwt/yraRR70C/HOaRbtM01bLP+2AGWKbU/GDe3lPb+UqR92Fjss//ZTg0bosJY+NXnXjfg6U35rjUvktZzEYCSokWSQya5uugs2Gy2/AiXWifodwOLAewW387xSusVGoBk239Yc3Bn2FJvFcuQAdD8u/1rrPFyqv6x7SvHcLiC+r+2Ykd7TYV+2ff3l8BDQk0gfUo7u9wlpiQwxG371BYtdCp+Me/OOxbq/kAJMYK4CqNzHYBx7udqBeARQTBLT6K4s+Z6nzzZYv1R5VL6HHhcj59rSnbG+jJmZR4MBNar1ublpmHz1v7/zaU1COHmMcZCS6Ns/vvfQstTGDVlNEiKEwT2GgFfbeDuRgCFPcKolUXBQgNf0evXQEgLjWgLLWNOrC77kC/24wFbchGQXXelwF8UtB2YhgU9VyhmFcOY2Y+C07iL3ZQVNg3ofEM1/FQl2iz+XCHZuTkC8IiXgdWr9O63Ok+mTLcZhztNNHMKkwJuRvGTQzqFp0LybsdcPFiVcbGIF4WiaQbcBRwIYNCiLKPEvwVf0IQoqrTDnDfdhFmf6+16i4V1SbMP+LqVPun8eq9TJRyGkDDDDqNv8BbT1t+9fX63TQ5RvBO+6uOce9XcKiGhPq7J0s7dtUj2UOlmMLrIy3pmhKw0sA5RPngBo9PcvhUQlXy1+v47EgLWfICXxyOx1K557p8ciiFtKGe0CIY0wr+sM0U5j87OBQMDzHSx3Ph8HYtG18Q2zAJ6n4U5hPfxCi3wyVh8KnPzJ/Rb78SpXyW/RyHoKcQK3soTjnMPRJGYeLsVHAdkJWwvCHJVDrhOQCGDUfeKVqF1+DHyqKL7Xk/HZ4/edL6O4LX/2KM7Azz+PbhI0FL1mkePqbba6XYm1p2PsrzJ26xIdJYeY7GOifjU+uC79DsqH3py2aU2QjC2P6po8vmC72ElSHiDJZI9oNcdGNajol/FICQVWaEBfKtLZrZpfL+fKCTJEREHnCvi5Ok7g1qGAdq5pZ0KMJMpBOxkBDGzRiPzi87DCu4k4GPo6K3qLAv1vAnlufmY5AoIiqQgIarSZ9nrGBRu/Wk9vHiLKlDnfXQvITftGz0OO6N5TSaJPsJQbqU+uPXUzYK/SHCofTxnRmy2+Wqlz2jiUlinemMx7vs05aDVhd+gLe6OhA/3hyf99NGwb/WAAGNHITtg4kF/NRQpN5+PiHOkOLM6HAKG5HLURo0qhhcjpW53yCiGGDAwyJgQ2v5LrxJCoy1BnllNWNxwoWjkuYh8fVu+DYkwd2c57J0rmczromHk20wHMhkIXOXr0JfKslDIvPF3Z52mvW+j1vF2L1oig48plNFtY0gdLkYj5IAl7jX40bV/UVz7fhbZEcOdV8uZ0Lj1VMnHKMJHfwjzwQQRMIHeGHIHfoZvujs2l429OL4VZt/8+4cf+sLpXGRrBz09k2hRH7YLuG4cQ4RyEOJcNhjRcF/OH0/4I9dgCfR+SVMa06FyvVjQd9NnGQcbXeoVSYeOANIZ81e87xbpYNpisnJn2KjU45Zn/gaWevtbs+yq31iV7WhYv34DJfVSqyyndH5O3tmeX8LBwDAOP9n/2+eVtzLNfOM5A4MV3rSnNIrxwJnd/NN8kzDvvXrdjLY2PYYYPUyNKljfscx1hRfQRvVMR6Eb+MV9h/qa2mKA2La/wcL+LjoJFlBqiSAbZ4WVGcDnlw62R8dwXZgl/VOCEiKNSSAS99bq8kf5h/EF+wE'}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', list_id: 0, list_index: 16386, body: 'aes1:225d43fa:D8508mHgyrbMXOlZR4Zr1ZiY3gPExcHLU2jSQVassvr+SvbsAFxkLyCzuE2rQEU50Y9ptcJOh/934Yd0HLPJRZAUFRTLxMfjnIUzP3KkviH7KBB013tUSS6nZMzOP6Djl2g6JjFIvnxf2IFaa0zJUB2UipNSGsyr+z1Fh3KSaQl0Sd0MILvrx8fzfTaTJ1bKgQ/LskX1O1p1DvHWAESdyckOcJThdqTdHvKYDHEMHaL1nuitT2o3m0GDyCnylgq80FicDXL2TEO5mgoez+9qFLezg3wGOQ32v9HktsyOqn9QN1SrBLFUY3+l6i3bXQUyrO7Y1AAPmWzulLzdeUlcAwbkVl/B2IY4MLW1MPgI88794T+5hUqYyVUS8IRqeWVVHoOFtIbjyWsbmXXaSsfbJiYvUlpBzq9JmCvZecVVmL2A6Yv+2fVLjlxUsXv8jJu2QsOu2O0y/bafmHX4h6S7yQwX2O+37Y1o3eXfB48R9w1+pNtV8llvlzxWely07JaAeItPXVbWRaddmMl7Vkk5qmGtmx7CUXAmfgYoL2EIZhgOoxhmd/KR4aIv/itcVBveuDm6CbXE3GxVL20f+K3RLLG/AfTnUnVmeLz9RayjNKR6tjVu7LqHO4GMg8tbSgrALlJmMejqaJ/meCq9TyvMRFdaiA/n/z/sgXp9OaLAi55U8xFo/FotcO3rQBk66HR1MvT40d7d8WlPo1wQXUJxBOV003ztFsHdQ7iVXiB4ktWxCQ1GYi4KY8FIO6wbIfHb1Q3TEZUdIDPmgWBW+Ewge+q4vD5B6bMhUW+/mVC/Y5riNbLBZtNh5F3lcV1zvHOtdhJhLBG91lTIE6eCxVdHMYeXDnV9FFIy3V9i+b9PCuwHoynyo6d/ALw2MWDh52KoyGCzpK7cFhklXnywQjaXTck0UvSKXGQQdF17gmnUv9rtosarldiconm47DHcMvZRHVqhZkvOIGqQKRUbSxVJIoyT7BKuvyqP2aHfNg0tQuAZgDHCLGEpMNimAF+J6SXZdh2EG2tnUst0Y6p/1eRF7cNbKHf9OgjcaBR1+zxcTE4OPlPA8fKt1gVY2aWBf5/JYdErGx2bR0grQH72+HF55Fo2WgCFDjhSUZP+iT/eiSjlAdDrHg1ptBK/CT2dMvU2cYub2GiTTfd/uAOH5hvne5NdKq5PmlPK+SJ+NnvldA4edKEMVP5uy3DGmR1NZy35xv2gNrNkOTTLezNqGyhpw/5DxMGI1Pb71Xlzk5Ta3CQn0r2dYN8vC204JvWjM+QfCoBkc4O7hxNa4AlRdLf4viwA+vDTGXu2ejfKzkkrvd+CLJXeYQDv+n6bsiidXtu7druSTLieozA3AbDZEWZdR5qa8IYt6q4MC6UVQe1Rf8nTlGf46Wyp7U6fiCutOMLDRQkYzxY/X63cfEoTh0oOkxJEs3SiCsu37vasdMOojGmYJch6GY+qeHQkIKIZwQWnhkaYLXaDeOJ3FlbzFMslxpxbHkC6ZiuWbjWfACHtmeudLs8Alxzpp4gtFr6m+9Uol3jRpCDLHFfJodzORmIG7ahdjFfwzuYmUBdIX6zeK6mN5ZD5OE63PFIE1HkWQnd3+FOrnfYv7rSJNp8sQrWzNEGLxR59+XnLah3sYVk+NZ6RJ+jrNyTRfmrCLKnnSfOvEMeSUFLC634nUtXF1T8zfu96iWOGmiahv41S//AWcOKgnkOdjx3dYrynJoETWBQJz644PnRQ89E17l5+Fmun7S3hz1NWzJD04bN1Viq4mncK8zWF/VHFjZzHJZxOSG6POiAt8RGxAMtF6VGm/woEcZIUPFQOoIhOu+KKMAN888f5de1DdmgLjS7W43qANOoEp8Gfss/YCkUCVbg3Ag9ab7EBwVP/jLqh2YZ6m5IMdyIAuikVRz7Ymezanficp1B3ME77hzqrF93F54Jlrqejqyvl9D2UZBBDNjoi+Zq4w+nM4tKm6uTj1ZCdg9MuzB9t3xx/nGo3oOtgYB3PeKRTbWmdMdHGiBIQxESZMFW5r8zHOvpUuzbKl7SShHxYgqkWHRIKMAkBqweMgIkIg16smGdgplW7qjpbktnl5Q1J3IE3MCUSBnhgGP7s0uEI2B4lv1baH9WwpkAqJ8H96W4T4iXLayv8Bnty2Rfv9OobcJYeXBDtEenA92ZiNzYerlI/MwM+WiZK3Aiz33CC2WWyshLEXFEgF7ScQc5ygPhwYtiZmhtDiS3BzRtzLyy3jHcIqoD4Lpb+Zg5SV/noTD9aropBu7NmxE0hit594ih1KjVELgchOQeNkFZmFWbW+eY0sahA25TzOYgoD519fpZ7kP28gKuUhPhneKyZgkl6NktpEarC0/5d0ZOGAy9LzAQYc7M4oZvr8rLbT+3IUy3SL05bTTZF5u5qojHDavJRF5RDSWyr4RZVkmIm5jiKd3SmblkD7HLtpq+n9dve5eMBxTegUm3L2R/NhdXzEeswACygKFQ08kZAr6p6z6pP+KgsKqhJlC+nSNDfxAUPWH9IonnNOPLjn8Bpv9VrEACl6TeO3YlzmJZQ6jOTf1E4uUNuhimLW4QovnxORV1DIQuJquyN6ylSQLT7lVO0gQkBNsAFZOp/1fz1sLzzphpSnyErlYWXryGaczpUlgF8UkCpBH9ncQkdpJrB2RlRL6x3lol0UJbGbQgfxU+hag3OhzUp+s3UVG2WVajyGpQBuqYglu2D6P5LKvbpZtvYU/2MXOlRmWwOkD7XeDjsVjVfCFnjDkNhyb2NEGgrEXNf1o8'}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', list_id: 0, list_index: 16387, body: 'aes1:225d43fa:D85sAMg+5pNQ+tEzIzqtAhiN4dOHVspJVKxx1KMStdb+5UFAohfy92LgsdDTtltw5BXQGt4x+b3r2/+2+/kfF6UlDLHScBW6xDCFsIH3i2d9VV61ObsBqEjEJPkHiIbb49G06bP6BcZzOz5bGoYXVD8ZTojrLCMI4Jaa+h2MpYaP4RW6EwB8QIvNlNAHY7fVWLhFfH0wqzcFQK4jVzAMiNNPWP77mCFTwTxJn6EhFLuiBRfgrCNVs8RCtMEkbggvc24KJRdPrQl2uxsqpC6ijcGWMfA+xJ2H6U8B4SuLzCJeHYzFdhsxmCI7Pq/OjPcJXFF3RruagFVSF1CxyQaiO0xAZC0vz91UB0YgYYY+Dwr71zw8cK+9cQrhpjz/+tM+Qa1INfcvB+5IT8gKZYYlI2dVnD9oq+Op+55jzRMixS6QfsH/3zdeXOFp8/3utJLoLpmMCNbNWC37+posWTqSwSdmft4DYQZW/qcfO8A+zUweac3qqDnk2Nj4HkOQnXTByChLcua24bRA09ZIIOEmLChdTx7zJtrfQKM8n6tZ5myXhRIy6L0w91Qjtha/ziwlKCTLu3QVJ1LD0rUhGSiIdU1Xth8b3dsGU5TAb9iMWt8Y+OKIYHz9rheBDsqy5vx/1jOjfC5/9tO1T9pP/tSHseRj3X579HBDeJ14FCmxFfLc6iR+Y9S48S2/FUHFfSWxsAGuPatrBIlSMu1IsOBKPSTyPGWDrco0FmeU5R44anp6hrHZeDABBsWnRnyl0SVGzK85TwObX90m99qNvSwsdNeDI0kE5BMufCbz9b9sLvIvzlzvdnMYvaF1LB8KnBEHq/KVokYwTqxfxpXWVZGgVZTPc1PJorJEJANxo2o5dBlMK68fRA9UZzDBhyE6XAgTWnoRx1F8XMMlE4n8JxgDzKGqM7KRlm2N//q+N2mONTT2Xd5FQw5AmXTott2Td9eW1DkHDGUOdObAjotEJtqdJwtBdB9cFtKLcGFCUzjf4D370EXFgZAT05xoMGlBJ9PCgdi88OybHOjEDkikP0MkyUfWiinlgkCpfgdssNFbvQ7mBj0brOabx6HHDkgxvuZUTb9BWDcXvAigD+jpOT6FzOCecGnkDxYcIzrNUOX5YOSe9JAoExOb/GXsSYKRJPJ1cNpl0VLF3NNOdnQxxcRrR9TLWvAnJENkAyXOyxsu/o5wF2FQGFgzeRBebid8QoQ6NvrqV6eBWJRMMQ3MiwmVvpPg2dPF6qfqoZTswicHjJKWJbaIwM7GjG25hImqD8w0tC3inT2oyD7GjKT0l3+PUT4kqtIIgymeccNT595VnD0tfKGExmK2LK9rwPR6jcSxzK1+Y9uVumh/LIrw7EN075+L4s4XZ83JmHVD+94uaMOEww78A6C8viAgltp67MRvcZFk9orhn7DUH1rk2IMYzxw+fUy/yP8ybj39h43qERmKx3gg1exzPiq/kCQqII19rSHll/95cX35JpK93Y5yQ9Bc9oUKLP5NhgXvGT56cHkVBgDzBix54p5+fVxK8evoruZGBGyYRHnQ1tQ4YPLm+iEQ02i3Pwgm+d4Rfx+CDfF8v/BshWlsM2cDZTI88dC9n9mJaHQutrv3rTfWa+JPpo2+1QkdmBRApb/SKT2q9yvDRxZLphL09GZ3GYRGeJ1REaTBcszavj950Y9HoWCjcCoeR0hZouZ5QnQz9hzUq1K6p2b1uLv2L5FsJ+zSQNzrulgcsa9Gvsd1BTTkturgr4WA34k7xv02HDxm4auuT2dERAVRElAe4q010JPqUSbu0Bw4Zd0P/toFzTxU1Ou9a5u7Rk4lfwDIZaT1WOaxz8yWo7YMGHA8s7P4pmPbbHjLFVq9vdFEB05i9p3hm/LxypQl9PDRUeCMOzckMKNxX8VIthtUYfaKpjQg+Jpz2OPqL/pDn8OUjwHb8pdupIVe4Ga81LhcI77Gt3QwhiLVYsykXwkjgBxwG/1pUJuiHBKG99re35rh5f5Ps7Nvi4KJOEeXlYfe6ozBQMmUagExqa6eoEoSFF5u4d03AxS4XXs8G6bwUOBF+P+Q3risEI65fCU/V6sZBvh11VU6byTyyew5a7aQLjeuxVPjbpxQ0jnH2o+6e9tg0KPQbvpcylbYB2rekKH7cBkcJ3JKHsv1AcSH21ELRP3BVGF5Z3l1YLHSTMQSN9NnpeKjOXVhhkrWsWp2NEbsr4C2WtKuwQWigKnaDhEm2OVG0tt0VJsDmcdCNtXueAY3WQNk8/EfcQz9Qx/sqQHBBBZ4RIfjPGOAsVTK0tMQ9GsTrhg+aM7sdz4XSctEcmEQbj3zDyRsMtT8UUIfbRg2+Kd/GgdGMzT5x2G6HHQ+KqaAku0uXfhazpK3ubG0dKR6kjWVp1ZkIe/WqUF5rM6+RDFmJTo97E/F9fNltlFsmtmIjElo745xxGCLU7a+2OsGmfm5Z0AOElno++ODcuiuBH0hvf6a4fkHfSf7oV4EsJ+tSiHEyh31rpJQS3C9I8lHdLUSoMuFPgQ43V0gh/p7jUx/uFEvkuDrUxJs6gPBPCcr8TqNpDCiWG4BuujTjF/ZK6ieAtrL6EOI7WhpAhYjjgvK+tScPLmtWF0Vo+sesL0haoKx444ZSbUowfoZeTDJjiX0VzZkIG0Rx9d+4reLoZ4b1wB1QKIQtNh4btZLNE0U4YafFiEJlzSF5zjt5cxvGgsrmlCh13g3FbIBDPUvIy9LZhTxoiJLsTOXwU1iX+PD4IjRRJfcJ8/ElXbRl/Z03l0WT0K6GzVz'}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', list_id: 0, list_index: 16388, body: 'aes1:225d43fa:D84sHA8ZNTLN31qhG0rUHjXGpD/5ybmVDG9Aja5iAgcYcunga4Md6LsNVvqkBMU19UiUjhMrTJNe+iM6g+DcnysmRtnb6iJGcYh7Q/OTzc1BLh46mnoFVjdVUslE+PodYiJsKRqX2bTsb2CC3Xn5VDYTO8g32ppsSbeJ2ZYLD4suRPh8uQTiDV1EWiJ+Euv6Q0MofVfumbpz8uLFycqYbBSyDmYu13ZdWpqJI8F/YqniqaeDEj3DVaWbEMWFnciYisrOtMCPEA3cFaNQ0YsJIGW0FsuVL6/M2BDOrrFni6HsfhLb1EXnpfsWjWhrGm7QtBmLZfPR9kpjIsZiMUbdjs3EV9putkklpCML6A0tQj4JaVyX4PieTJv+ODq09RfRzdJRMMuR1mVrRp0ioOizOJPDtFI2fJRwmVSTJCTzWEOWVIDf3KivLmWxsFn+IjgA9ijIbDrOmuDdRtTEBoXdWxVnT3NqfUmhLXr412oZxVCtnsmacb2/yJi5QkHBQVKwOIY8KNaxSDt9di2x0tW1rl212EFvn1E732dynx4RmM6yfA6yzRx3Q6cXBwNup/3gaQsL8bqnE8OY2AzOZfTToL3R2wL31F3Ifuk08yCWP7sReB0rEdBwBK0Z5E1GWmmB8P04VjC5+uAt4AWqRRgDQfCPJ2010JwB2gfTZeBhYmPkqrtEP449QggHKo+uiW8dnEucRJaYmeOjBTAamTcWwOmKPVFFBfByTxSPMP6JvUj1pkAiqvJZShKrI3dZNwyDncEJWaWfQ+FClb1FXjeSz4Zz7eCVhNJZvbw61qMfisgQ+Vs2B4kr22W/C+iJjjOkNj7qT7QxlfboDzFcuerm777yMGqr4y7MpgOiTSHrdDygD0QC76eSeXpMNWYiGBN4pBfLxDIdRToEhhlEgm287R1XbClpqWiSXVn8+g5yLivHsuDaqL3+y2fX6B+27+kleLI0pstJkn+fXVaERkZ3klU5dS0KqYXAg/3d0zAQjZ285+smOckwgCl8Xf48eiAjBW4hkciVQeOnAe4Atm57dObgCCv2HM63RYANUI+nRsN+TGwqz7E+CYbhK7A4Pjf4KdQ+vhxlFPRZJr3vYJZKiboQR9fwxsPNFSmzzVKZY1TzTXU9GJTKOT1/Vo6xD1YmYcx6EHiF8KlgdEkYfuRoyRxlaf42MCnjRsBhOSf0+Apt3tIED7mIHPaAgswQ8Y3sMRs5H6FCxQNTS4ZW9gpBSJggRNa3chIfTls4JKEILvW7F1B3UfJUrPpnOLuF9HsQCsj+tdP1S+dts/86hY0c7+GqkcmVg/Zlfb5rk9Z4I4I3TJm8XYBhV/B+DnsK+TDobT7IwLuKPNQGWF3RL6w9QWIEUdPoAwc1cxTGY9p2+9WRo4ewSLAgVKNgQx7eIVc1V/li/MnKNqGJcxa3PdtV7nzdwHdYS1hu4/KQjbXVDytfM8UgIcVH/igEk+D3+i1PJBskalzgGVY9hB9RdxpAn4WvDhQ7QwRh6mU7H3c/V6kORwYaun1rO5GPOcRWyYmTm4O8Rc9Ddqus5DwucW54M0Izu97uLu3noxDH+LnsiyV+YEwRNWWI3ysC0PD7nw3lbcAh+7/ThEsFunilIaoKdNvVRL4pDJENMtI2arzz+RWJmjVtKWuw/U+4jDZpDN8Ng5wTkL++Y3q4F9ytVrVQ0jZmBX+2/75AFFfYltIOxMW/sdSizc/bYe9pXwvc1flnGXQSsrRQRbw8lDtWw9DSeAOCfTuQ3jqIGvR+PUuoEX7ZaiVdop6dpX2gHAsBa4/EPN1+HsQNbWRtxtUO1LwsPhJ1X8tWiZqor6qcMmUJg1niqd16JavMniqtVXwIaAKyG+leLPAVn+GOQUH6/mx2gOoc4zLUrETCcYoSMSs/3Uy5npnyCWWuKYGAHEKjKE8MJENQFQlerI78YNMeKPnL3PF5MhY2fI2M96Tw7DJ4wwLu4VG64tcsp17SCbAS0fTrSZUL8G2fIXt1AuNa357bdQzhkeiS1YgFqczqqRB5w9D/tF8Rt9AK8cv2T0tI8ujzz5yWBuG8689I6zmsC+Zz60TFOBp5O8Gd7KQX7BcGQX5TstgRdTGsN/2ZBPrD4S2IrBd2V34Hp1j6VPcb9zBjji+iUXgyqYlndd4BmBDzFcx7WbRu78l4OzRTyNloC9cJADzjGb6GxebUVcTwg4nzMBtfHT6UED9AxkksScclyuZsjlTr3IuOrS2rGD/+qYiM1QUfOt5H4qwPOB+L79Sa8lXd9EqMC7v5rWe1nYfEgMfQf/lBHyBDxoRPHVnDp2w2xY7vRPch1ip4U8YBzQQLfBImF+xnHkGvdw'}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', list_id: 0, list_index: 16389, body: 'aes1:225d43fa:D84wAAy4L1CUum4f+5n/Zhh4PjvIMLT/pz0oW4fA5n8oZZvBfxUvkbHYicQq4DUlc8jk2niToQXjb5Y9MYgc1V1mx+oRblf5/tGQbKd6hAMCdgHuqbinuiJ0SBaujk2EmEvniFOEN9nIDxMcWUYDMB7C9Vn4LjfmZCLd5TEYtHyWo9Fb6pnWK3ZKnza5WJLvQKTJ3MVQgpfVkwIF9EqgGBS+7qs/yuSX0p8E/RmObllyrh1JIjiB/uMj5336Za7trnVafj3zurtsDpdb7ik5elStVLY0mCl9zV5nIwpmVPemP0p9ILxeIfUXf+ZxtdJYZiaTsYUKKnoj4WxiupDRpVNkioIQUlOXOrUkw6nHUu7wv8e+XJjc8x51RkogmC2u+EMnJ15gNWIGTyEH6g/eIx+m7HVecMc+qpzgL3fVUcV3eCPjWZ4hXml6nc6/HRFRfZcNrerVdEwimUbqfZ9JhAjmyEvRgohVjf9+IM4uD3hBj7hl17yEvWrceLYcIZNr1kU+9CRCBEjVM6g+q4w6s7XT2LMK3oRpxY04pYG7/eBovgWdgVPgHHKtG7DdEHPLObD/e1VQANc7OS/iQAXM6+nzlPf84g3xLNR//Xnt4qaGnKJjco0R+eB6b+vLSwG6GP378i961Da/aSaOtg3dRpQqFHb7ZnYREA3Z9bS/mWiMZ0ffeODe3VrahPsV42a4HkJWisS9uHESP5VpFTQJk2m7r9aPoPgbm4ihEsu/nxl4htb3yZvOdnfNCosqA+ziNkor7IEFfaAB3AfnfCs4qwgiW18+g92nSAl6lFtns8adZnYgxMet+RKLLKdVJt5fhOWk3Omume8uB1RsLaqN1RZvMPfbh43y0bNKqk5ervpMN66S+1M0N1cxVL0oHC8WAdh6ZbhwaGLQqcDurSjx6jnv0h+AI3Ufk+RD/cvZYiM7npmO49YVmxVCCtPIRfrKVqdEEx+3L1VVdsVXTHoSwwAv9h4CQ/VU56Ff1mpOXQSD+QLBd4nVRR0hlxQmScYSWFg6XwAjuyq7E/8xDmGqkVhFPcT6LOeCG7luZAvmvgW6BK2qZsSzLN2WjikclJW0XwxE859s8XntVAWlVEdCzzsGqL2vMuFkbGzyAkx+SFRRg8sZrRT+ACAaNK9UssnYlCwkdC01DJS0m3vOWb1LNY6RbuzaNXECzri2+UtGvCfhSqwNMy8apHmoX4JzI4P2uJuWQcuM8hUDaL6KTVJ9INrNkR5kR4rT9B4KsXejBQTTGuVNHLWpS0QDRk96l98QjI1tGStBwtbQHRo9uYVRlGagEyI1GKBxphrhy0r9EAiz3Qzh+SRIGrgboaLugTgAjK1mV4N6bqdn5AXDREVZGrVbCxlEWScjagKnoxOPne2CJLC4BHDsCNUOnMCTOqxl88u64/e7ZC3basVqFQzxMH0+n4rbVAK1FE9b28jvI83j/uQPCZPLg9t7bY9oy1TV+fCUbHR5Tcz8WTs4pEtYFbUFZhVm1OzwbUyFhoTL059fLuoEHuK/eLtI321QhPaWo4Jh29dftPbbfRZa9yhbo2TlYT1fvzE2totmIflx+O/QxWJa4f0IZrbYuviY5mdfLAr9beiK/BJ8Av9fYoSxhWh77C/BHcML/Y9JxR2IIPEJxWKatbkWhWizfww/UKXTjDmNRBE29ef8VA2smHY7EbpfM9sOHlZ8nB5sIthM+XXCCLuCeR9uBd7LGpF5As5NfE1W3AKWM/sVwZaWoEjOoUwYjKWcp5EUyJmTJzkzqMmcsUFArw9EVwxEzsA6UY9dHTEuHEVFFjO/vnbYVCuTKe/hExliJZ3GdJyTupYkIVF56pX/5RdlRpLZioDVqtWJyjGOl4CEG9DxBFBemvDOqUQrURAKf/XrPZvVl3vhNyOnmmu7EE/ua+I07vfiyJfxQGlUALYr5emkgiuRUFCNL3xpmoD3Jot3UKLMm6yKJUo3POokSSvp917Dkojnokrqh+nY16uc99KB51q1rvojkeroPkuDwvhm1BAZNusZjv1jjFdhpLCQb0+xfA57U/nU51ofuTeLyEtkeYA2hlwVFj3hvhsNt3SDWthwWTSfl+Yw+tRKmG2Ke7L2Z9z2heHaatlFqD0PIZxhEjn+8D9gTFcac8VjXpxPBe4o0ufo1+X58C6DSoxdYWTJd1NjWNOVA+/Q5uIsm/otliDB7HTML1sd4+mqpa3ohqZYOIHNboOmrJvMzmAxpibzWqBHNqH3ObxxDcTZyp5ylfO2xOxKkKczAroPU9QWNClZ7FvwyOmIaY16xGfb7VmoUKmids47JtWP2QD/qZNtsxmt7sh1kq5kUKZMKW1k1fppim8tWQ8GoazAOJLSrTRPscHyx5F5l/kVJAZ9ZuTW7DbUOOFgs85yggwOl6kxdGJJEzm9M5vqJNGqNHleEeP/lkR4pnMXi1QTQOp/U3kvM782sguARUqxB900QYKXakmadEmILOH37bx6io2o51xDbIymJetlkxlPNoFFuVODJZAeyUnJK4qiNi5xJLuQpFt2q4lga0zsnFgfoKtrilRZb/vP20EOoJ2mawT0f0l7lPWCSD9LIw8mkFpYw01KwQZCEAsMstBjO5e5U6zLrshS2W0tYkJCIianAv3VfrDJKn9IlPlAPDiFXk9lbJqHvMbcXNqdip1+hIk1i2NJZ3D/9xXBIiJ6KtOqY1RbKrbpoVUoGdLCNZWdlqap4UqsTRX3VXOcycRY1lJiGvmtuLW67pvAxaRTmKlpin6acjffqmJli1H0QzY'}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', list_id: 0, list_index: 16390, body: 'aes1:225d43fa:D86aEu2MYvz3T8qvgVWmb0sPAHEctdZyW3hngOATlQTOF/Oa8LCVl22xJAu51wXIUT/x74aom6bLfKNOv91ckEqlCO8RuGxPN4/wgXepje1OThPwKwttlMivmuuW+Zbwief8c2sJ5Tcxz5UzV0kIp04swX8UnbVrF7VE14DmO+DxPg8xAEmSLJ5Ep5QtvOVCyfyO95Exsym/kw2OdpFqY7eQnpafCxb3bj1iIIHX0xYSZQ/28K4oh60n4/YOmYrwiCcsUah98U7h6LX/4I+jqijMFMruL61qojv59mMkTuY9NrVzs/v8JdGIj9lhSTbZJyJgjw7ESID90Bhl8KTJUY9CSIg1jHl4cCPVbNaD2Rzu6iW7Eoe0fHArU1WqBw/7MbYOVrx3kGKUvMa7+scFJyipKNoZANy8mE9Yb9ggA/jy5PuFqFtGC2hnIBgB3qYaGUV5QanrWj1IKofoDUzSXVunKQjOHlLrCSVeuOGrJ8+euC4EyWEWCdhxz2z1s1fpxZvHXWcaq6NNTYU52ioD2DgRnBYYyCDpefPf3EhNDKFeK6rERCBVF7EaeaJKoOaLrlXO4ElFBUtMJi6Ab+kXspVTQX/uNWIu77rZAArAxeILXuiJy9hn9gIHKKNN+/W4c5AEio/NLrCswrmxZjk8451x+9gXRBHBwGvhymGFH8aNnMsXRfHgPihIzP6Ds5VArRPB6f2/rKdPJXUh0rqC9fjsx7oZgFxxNN4GF+26dxDJIElo5NifyrWekR8k2ybgzQq74GOSDPGY2Yd7qbKPUhnmv8OaNJiDbvQ2lAv/elRr8lGhOHAcmyTc/sCdEL+/idmcOePh6BB53e24+pPu+/XsHZIweDBuEfuiMStu5hlj+L/pThWHpjr1x+zge+1lcct7v6IaLLqpJqEmQzkdPjlNIXcztHbrItLgWYKUdLnpo1Kt+6j2O/k+Ot42zku3a3diEv0iMThxIFNXRovjyruZzdsj3+bzQ9SPigQt4Yd/f8GBvnpg+HDo8JWGrq8f8xyRMzUvlrTKQQ99DxKp64X4BNjtslavBiEZgVqF2QtJ/wh9tmfUyhfBC//h54Vok7gf2M5+dD0VT4l5X7YpBd0uhBZIEN6qt16qU2LuCMhj2A5AzXQoJDgaF2Jwpw5Fk61IH+s+xNGMDnl/z8E6wgkbGxn2p2FrCYk6h0qqrA05CsQT9cNeVpgxGeylSmlalNN3xhKmbIJGnB1T2Qvuec8QN+9A9pOTcAIjFLlvkvcr6Do03N7TVNqBCTLpO4UV0NUZCGWSHiK5cIxV+5BKhFWLrIY9mSg8kBnAeJiVuWDZj6MkOVLdvobNM9AjxHEoHaCQCnTxA1Q8vxRJKyj9flQBWKoGwiFkH7T7hPml/xaYoFnXiJJT4Hj3j3Y7QXA0CXDm7MYj8WKtU+7hpGXBgZaFTAEjNzWdoh5fLEE8VkoLkgdJam9mAHOvUS0Oqw1KUCYOMGLeipVJi1eP2NBChFcFg3D6swzpI+/r+2vQ54qlMET30Cjf+u/ziuCuMGBdtH9sIpZS3rvnNRWcUWRzimT0L3Y749NvJJ8C/XlJ9Hr1BszVUMDpdsfVVr2tb3Kcuht5NDZ31BrLf79ULxeq6xKm7vVDJwK+eFfGmFISGs51+X/eH93veWA8Qm48B7R5K1KNGJY8tMIIKyOF8it82LJ8DCqTNJrbRFOZ5NTy91X4vFN1Z9r2lW3x7SPg/toKAX0vud6nsCQ7Vaj7RpY82seY4empe9vSDmzsFMPmfbCzYP/IQXOnOHeeWoNgRGH7WZXT92fRFtquvRCm9X22e4jy0U0/lIl8HAlXYtlHFq9t8aOo7/FCxpiScPPbMGB6cVELJblqwYZz+5FqfX2bpsEoL3RzkAQ1vxGcgKOTIJFklNIPIOSq/x3ZxLedP1f4kLR1iP6pkd9R5/K2z6ovBlgyoLOLWydhTgK1jZTd7g8T3sH4mPM5gfEvlUvmQ1O3tOPQUFcKvbqDtGVYVN8+dssBHnlfbaDhoEodoHRrXg4Nz5v233Wpk4Fu3OHjGIuat2jPNr7I11S9hrNE9c7QdKKGVaCDKrXOHi+Ww99olDcP1vhUrvMPB/sHIAo/KVuiY3VyHey/xsAzvbqCft/85qL4nen7H0grvjQ9eJOeSsm7feITdQcYI4SKv0wWcXwnxajpuoQN+cXxcHMbH0rgbk4VtlAQJgnbokIrauUjDoBrG7yrUB0iOCF6sys0vQkc/e1FtPWfH/Xl2Syky93JksGQaeDd2E/ujcmIvBomLOeIOWslaK2z5YerMPbSdhLDWsCYZ6YkAWEFfp1g/+gLNG+32m4s0gSP1bwKJ1DFOjO4VPGqK2AuOKPStA1e9bT/lDiSVl/alz5C+VmtGU198IQIMG8/eeoHfVxZpBpclo2LnZFLHIeObMq6NsSRjhFd15QOErtTPh1RUcpTFk5o4ptIV7s7pawx8cpnSDyJYHUoNEeyEd9mnz4wH0uA/iP5eLagXk0T/Wk51aR1ydjxR/bwOmFDJtU'}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', list_id: 0, list_index: 8192, body: 'aes1:225d43fa:D84aDwQe8XWj1ZaKwPiNEtpL5JxHBZGhtNJ50al2NJAyzLVk1tpRzmrSJ6R0dEBG/Rj7LnRtFuTTB15rTipHqAxC6yoK6f3+xblnDT6LJddm8MDnVYJIkCsi84J43j/EmxWXrj66ijwQQEzRdGvaxEyL5dSG2boWcE1NGxqumZqdL/O6doXEaLDgxebeWGxl9ipxr9apqqBefEmyoqGjkT5E04UargeUy0MnMUuRi+/k0tbKCUvv8STig6/WSLS95tjCmDgffcwEpOE3EqkDiqqCRumylP6bvasUR9UV8GsPHs6NR1XAxDnlftyPd7hUNrk7dYvhaVK7Db+NzpqK/bahpxh4LZdZNGUGy0u4xoPFAosIwuLzDh7ZUv4pK2XglDPiGww7BnqNdQYI9OjgXLUHNs+eyoBukhh5Dyu9dua+fDK/9D8hSDMM/OEG4I2NnUnyZ/AAzhGWNIf1JRGwHxhVp6cWDjwArxwnlNa+ZVN8X2WbgsOYqhyibGwwv4cOqST5Bpje1zAqFTPxyNG10dOQA2+GOkxhEWCknRnI7QgK+sOoTSIJYu9ug9Fejq6VM++sJ5S7PJXNE+mR0jXFe2qLpsGpA5BFAPZRGDZjtAdVQZBLTTYPn1+qlnBgCHcsCyLY/6F4nbNqiN/puXVFJ5sdNld897hdfoaWVXX6vpBytWEWgUWvvc3ZZBgfUlXM409fYwrRMWB9yHqfFrbbxFKbH24dCPem7f42HfMQmvAIr6Z4yT3+Rmxs+/jYcZr5sufzDml7KLPVYboD3xphTi3XVuPkUHxntRgYIYehQyPwq18CHcGwEc2j0VE5ntZH1OcK1LSFD0os/bDbQhmgLcEe2pE3Nq5ukzpsf2LbPdAgZAh2mu9VzoAHdLVyDJ/EK/ahYWOpw2jOFlZQ5ajeq8anR2X4nNJop2vr3UR2BIYqYBMBby0DF2xWhktKdnf1gHObfgFDxlG0AcZPuoQ+0FxmkoAw4byV3nJwH9tYlPAVHXl0W+Om0r6mbnKZW9nOrGLxVsaV/E013UtdPReCoNlVbXhcBdfMhiRf/J6hLhplPWX+q7VMKGqgBMWMyXGC8/R0DJU21QcnPHdyyj5hsL+zulixmDU76FI6y9ZUUHsJF9SyUNb6W2MkA0PJubEfryhoQRJ8mBZVunAiuF+LEyt8+/vdnC/WoTFJxXQBJaAQse8bnmwIRxOuBYGntEThpRfODhuaLcSr3DscVqpK5N1MqUp7dGrfxB+nnAN+33pXLmNsDaK+DvwEBVl4Dj+UfGLMlhJtTruumJICN9oVUrnP20qibVxWlQ31XW6uFA2Edx71KQjXjmhmByFlLcLdDodE3O/uiYl7yfk6REEn0fpFUfD0FAP7kdOedSydoOcmU/Kt6+1Lj4uCllnWj54HNZJJtYJDIXk/NT7VeW9EPXgvVNv7hJiuLwHsZMjiY/bQsm8L8B3DckzBZRSQBVjg5vaukKhdDCteIuuDqKsvgdHr7Kd+rajGEyUlkrTqTOmwUb2+Va2pUdCygxidMvzrl4MI88lYWjCWHWtIhn2YxLlX6UEXUZUEGBS/Ity74hn1nEYqZKej0HOPxvvRwrfp+53zqN1Sa4NLx/JzWBotMlp4HZbRtqSRKrOEmqdm/XiKrqfTAqxUi4YMDxWlUcUHQpLoN6XKTW2QmZreakA9Hg3rs+iYJOwIMbfKzvUWyuT4HMr7RtfzNxUKK0zqClrT9hDqUY5VzRQ0GJwpwY6JJO2BfAm9t2ImZoJaQsRRGvpRQ5+LsA8YwhMnTcqePKUrKjIIjA04W1mWLPd8QM+HFH/m+KdLzyvEx5hWXNkouncyNl9oUv/5q6glTHV+JRBloASNZoE7hBPvbipM8KJyb/ombykIQeyjVgYjWs3R4QT5fBwWIQHcb65M4FqAkiP2qlAeEAaf7AVGNQAtU1kBWUgx1LTaEyMYOS7ygulVpC5BNakHz9xX9q1k9Vt7X4won7xmzDvGGv2nWAjPPSYYCJW7Sd8n/dHKD4GOa40Skijxv+RQTIkD67Mlka5+HSlYIODWTlMOMM8m+DZWbiQxqWM2Kvn4KUQ3rbt4EAMcC6JZ7OqfWo/xrD1u3mdyeMNvNVTFPrnuBYkDulR9VqNMDQGI5L8YW+Ws2ZPgyBE8zLt5/oIBcS/rLxPXrIs0KVud4fq7daN+VaIZJKSOWjRfCicckFZY5geLG+yHmzTS5EU7+qbFTW51TDYFxrvA15Vi096f+yCn2NmKBkmDmVzzz774AyTsxpqNCRYsxZPharGa+WnTFCwq2bKkOCWbAhwZqbBI87f+o7iACR/ZvIgBJngfy6E0mpsAo/V6DOheIpTnvtHrJGbEMCD3IGbPPR7qY/2bzYuJF6FPwPDf+GP6CXPirSA2EYXy5lXG9Zrh195d3YM6BiVVrorpTfI/do4V0NvcqnR1vNqmLOiiNbzPftqmUqL6ednp+oIzlhNBDWunLndggaCHXqbT6/eBr7yKCY64mmeZ0aMllQGbx/UFJfjkPMCVDIPHOs4IX4/CXAykeTdS8UCGnfjgDpde5nFpyYEcCmgxxwpD+UTyXJBQrVOKW/rAua0anlyLgHwAAFyvl+8cmkB+wG/jTGynKdebp5KVydetdSu2BybSoO65RY9bOgRbgpxwJMVOXwXhhg85qz5jHk8Z1GN6HAbY/daHXqJe7hQOgtWXOG81yensMeCLOf4LVD8MQeoMquQUgoYHBC0ozSO/0HSTXItnDXd9gES1AoBj5EE8W4vPPZ+v5iBlX85yCUFRY/Y3pG/36CAwNYynPJOZWDKzv96U6mSrSyCwcp4YAg0spwosKjsw54/Gyatr3NulNiheWXf5Ogq6AbGB0xa1an2F+ekvWwK5numVF5Vi0qhJ3R/0MNYfhAR4L2ADVpXOcJYU9x7RtFYAMSDoXIP5iNAnUBEuOzuYbPLN/STfBcDpBpZZ0tG4mJ9h6nrzJik/O/Clj3e/tdLHg0TqxZSA5ycNBQYOHhM+lEF3sM/GPqeEaw7IE5n4qAHpwknrE7BRjRJvPWS8IOpgnRL/V/hROyFB5FQMxpToc2MKe1ZngBET6Q3DALMGUBlx10CRgFiOEtaI4km0tbgLNRcye3X+f/8OUGAVZB5z067TS2dZFnTocyzJKD0QE/qC5/ipRm59s7v9WA/1kVPDylf9MyIXCEm+xE/vyysqpNuBc0SFaz5NGc75OH5p5tIJlh8FTRxF9ilsPWaDcm4APMxTcWmG7g6YwOT8rS0CKUqQoH1sS275sX6fISSUg+RAKLN4jfqz1tEYINMO30jGhQosm4RcsM2zJnf6s4i77sRaU2pJSI0NkN9a46levOyCvYKRcstzcU1VeCFV1h1X58k9MsmTSa+Dj5Ej+Df9lLG2p8CBRN9iLIJk1dzPvn/RLlZICgCJBYpWZ/GcDwVkzUIMusuHYh3ZSDBAEKcldfzdCpSvFspz2GRmBNPh25tC2LbJqpFwL7DMZU0O7nuv/Df4e9MMc8feqfR4DFEqJuK7nqNp0v5i+d7cai3vTfyJhd3PhfYzX1+WYovGuzjALTjh+64dzB/XCTtanaCuyr9qpKJLA++vZHNYjZ3iedbK3qWpLOP2kDv4dYF55TBCJe8kpBQG7Xr7p7h7ekl7KDR5kdztNMKB9dbourAaEcxvSRKv6khHG2W5HWFVB5ftb1KOHmJ05mK2z2NAXcUaPJ5BoFGyKnTFDgfE4OTJkk34BedOq1s3sY0Lc6eH/n9JwEaHo1AFMVsQ1ETfsEwSkaD9SSZXZo4UXqQj8EiRmijvz8aM0BLZMruclG9X/rUl39BZijdVOv3fgwwhyfYoheGqI5UDaJTUo3e6cmLm2hIfPn/zCtqZK1ic6JKuwkY5Xo8GTrvJRAHFldYjTsOraMM6eOpyrbSTCGdbKK1u15mEFyTHnykriMkmdtph89LaKllMly8BAPqfd4kwFe2ElZyWEuCpt7LBKK/U68eUOLqNgeSUrW8dlQXrs3ywjG1aY8SsKlR7vgpPLNWjWW3bKSEslQQriIm+qHPKYatQfLT+FeJ68hztFRmlhxWekL8tDnQZ/29I3U1w8I3FGgqBXYD0k0JZpy7e64oxwmsfvf1G4Ob3/le3NQQgD9I8CDgVBHG+uB+7D51qEXPexzZ+KqVXttSoYi1+2Fu2moBKxibh9+0sV90CLolA1RK7eOttPzKMKQ5E9a1TifXKUk9bCXNm4nChrrVcmcNqnGX1NVmWVoeedWSSkJn2ZATF7JIEIwpgydTNKKrAZwCZfno0mk8dGgqlVXr2J0mkdUXZvnTbGiiF1bcQx1RLegFPfq02OHpdclGHd9I3AIlzPfSN4buEYZ2hkT2SYrt1A+YWGIxntt3uBt4zk57DCi9xx7CGIrKdbDEPQ1lL/yCE96lTDRUFTqN9D7D9BaV6srUQmUr7nwx0W+Sv3tO8lbZ+aRQ7sgyqFp5ohXNhT8OUAeL2TyJw2cIRbiHKAXFpW4yrgKKI5CcgLvTvnAh6Bre6pWl0OjCO59guQV3T5rsgQoVQbIo+M6Z9FYA25GhUbBJun55zcnpm7Dn7WW0YhXEp9jIom3YZd29/57VBStRWwhjnqcllg/wuVX+ploWuhyMiPqO/KixlteVR3uwBr4RdbqbEF7QLYEqepibZtpkrg8a2Bmm+SICK2ym9tuujyCg42V4iGwg+izfpyYWhUggQcKA6cAN2/spkb0fZ3qJRDrTKk6kbNPHG3w+57K3DligpEure5p1cOK/y8LkQiCyvkTULiH/CvOUGC6LyC2aCJCT9VDwwssqNnNIo7zUiVfnNZXbyug/lX+QJUS+rmmHexEtlloCDhe0Db786VwpJRjHVVxBTkEaILs+gqg6VISUaVE937YIEKvGnkEQbAwJxbJJ2yDc6P16tmr/Zvx+jmInjhLBGicQmHjMXVmHqc0aZyMdhQKABqvemQu8hu16MfWknwLtIp3K3uX/6rYCFxgk6rHS3tFZDlZ/t3wA+rvG9kKWo9uKCbwA/RKgrQfqxmc533TQbsLqF00ZueABAQ+xkf9MhzoIZqrJQqJJa7/UMb0meMDdW0JEC5s+X9S2NJKpsIPpEivKWCjpsBE8GNy73sLVb1zwEG+NWe5++k+dYDZ9qTmGPmj26CJoBR/qsKWZz/RLMOdyobtmOEz+ubnVd1CBLd30/pQ+YPfmXKphtHOjIR+RFePifbHWbA/j+20UTHkD6spcHokjvIkIHgQby61wBWJ10'}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', list_id: 0, list_index: 16384, body: 'aes1:225d43fa:D87aYy2tNtA1K6xMZ6e6y/ULb3vLgWJ99lEGWf19x0u3ZDS7k7AuFOUPbj0f6hOrTr7PdK0ib+M9j+kbooMDtQ3itEje4NS3fhPDwTem0Z1idsuXEYmjhBDwCFK9UfaAt9DoWq/pAseZr1bTZroF2bq+2jeW20L8t6385mvlsDTRogECq5yjIULYM+jPkwyyUQhbbEph0+2Sl0WbclRz7SQW6DfY9uzK+hnUtMDMN0D0vvsdKC5xISTlOfMGdRX/I1QhvfMML0Hc0otvv618nclKmkdOra2KyU9YVmCVc6XjodUPB8cfRgNKuoXz5fwTWToOQX+2Vi1TpUFk154dvqXYZX5yUMzhD2YmhwjSTjpQKzlGrDb93J5HCkwNaWrsVlR4fzZdUl5V8NoBsQn+uxgnA60735v5odMPAJnc7RMB20MqEupiBPXqb50Bk3w/DkuJTmnvszr1qVmX4SxN69sw2zoGVl5LRibfXcSUKtGGj924M7qk7AMoG+FMqX5cv+pfutcOAGtyszPM4hUbfpfpUcGa52mUQuilEPFRoHYiycABGo2r8Qp9OyjUiYsVIT6mHtP89fBqBWz4yDdkYjTIWeswCpEhjm4uSaJy1zOXGqLT4qKeVxGbi1XIea0ezMphutFZ+Ij6N+q1LAcrnHp7s9vII4NEmEZhriZSOhDi/waPsKirmqj6cCEtiC6iruAwfR9iOWFZGvhPqajMX0FJmvpe7R7cocWhF1PtwZhRCM6UcG47L0YlZFfMFkThBI36vytTOnM1JWzvsKiAc3N95v9o+F9frzHLUmTDMJNmxt/tyu3SWvOBBZdpNMyZ19aFCpjGHUMSTcTGvrXIWbWTBwPTGZKJF3L5atxdnTj/GRXFAF8tbnjZqfQUBUuQ1dfd5ff7V1an/bKNLw0bbJt63QJFbKnb2macL1lsAvV5hOQbh/MCu0TKapLTcoNqDCcMV9mWbqIqqCQIBsA9ht5oWOPzLMUBaHDXRhJgHrV/o+j8y3gsV3q4PDay3NyZly6EyZDNxgmm6zuuy8KKV9naRmuieLybBMBVCkATFk5dwJnkEQRHSFpbyZ8o0bo74QaJTeU4Xlmyd/SEP/0v+RntWu4zPSxdKf2kaV6WV+/Phvu3MvjggbejxMToIngaP5Zujyf4PIkbapCI7qkfcTxP6DT3k0Fg/V3mtTzDNiHTRmAnJMCFQ80DbgIkKVHh+PtuDmVnJoGYj7kB6KTsqtguh9wbSFK+2vXytpEWQ6jGuakjas4NV/teV77BsQz3zSuWrRUsnA5E5rgAcx2bv/yXxkJR6Gqi03B3eYRQyPs0uWpnEubFIWj41NjsYxwKaOQYwXb5IcouGybS57RRwqInkXvdoDAk0NsIys9R12rP5v+kd3zYX/Bcpsc3o/Kcog1nVdYUBB6CyWU1GyutG4zK+bh1AryCs+XWT8JnSns5gZIUO5YN0nOIaa7sAOL+ujqoo2ejnzfbFkir90EIHmOllNL+xvhfj2uxPFC4xHkGCVyf7pEkjEEAnKsNKDwXSWHgmjvlcgKK3k1XK67KWY3MjX2HrH26UERCEFXOyyQZHpGYEvtpwT2hQtQb0v7Us5mYYv2KNOMOIC+9qpqjKwGogI6VQfYhXiRioXE3WDaAdUuD0qBqJW0Apsg+aMSUgaIx+XuhDDrKkUiaiHtKA14sq1xAx+dZyB4zEmG6bO7Qd0ZgxPIuw9PdMTENyN4tBE+FPzUviWR4RJ+Pqfblmt65Y2p0/NxNkuidsNMc1av9KDA65LNwnIx39iLBj+NkJuFiERLpuWWU+My3YW6xqYnjAcJknVeFV/9IaMDlsfzl6373Tz6m38ds5ZfEaPtcL5LOhZj5aZiavc8ngDXbhVQw+pgB+ItEdWQnNC3vl1/0zJMyOSzodVsn+AviQiT2BY0JZprKwVDQGLPKP5BFA5/VFsGPFiuevxwoV4T2wrU1LFMaW5YH1T9qA5ijazwlrXlltVT97WzVIU5lEV6Fu8Gq3fNXJvYCVuGDyPQUhmF/xnQ4Yp8rPDdz7KSFtiNpLqe2n5272rpZdgOIVmBeS8OsBabaKK/RQzYQrOa6bF1xfStVrAxOwTJb8/td4QxdkwE5u2yOG0zH7W9L/TRSBgBDPRasf1fvk6ixZo4SjKm8itzg4Kc9fC7qvacUzYCgshgytQdvhi6vFPcvZwHON1ord9yGhGAHUKnmO+6tKbL/YEH1Z50IqRQvGBStTD1vJyqPX/Ult/xu6UPKpycHmCAo41+m3R+fi+oNl3Eiqyu6If7+hol9o9mi/2mKjNKUYHd6aNB0V73yA4D7gBSel58q51+YPd0Px2mo5lFWzhhSRypgtIpBENReipuxUYnZMS21UY66tlZwHjNZQcg1wgdjPZIHhNAvHOR0qEAm8dQgmdoMG9ga7XgNdHmavSKqd29suV7HMChbMPJNNzHzct1Cds1A+kd1sRPO2VRi4HZtyuno2b0yPCyItFTiRfKey9F7qbKtVLI7jiZ3X1jzTWWur6G/mRhZ7BFq16t2Mo4vjlWEhWbAuVcU6orKOMlYVqvOfzvR9g1e+jfIcOBi3gF8KW0pTwN9hCs5MlBRySOqim6GlfgHFl9HdYHn/xvlyvzqVhgev8dbeZMHcDqKcAiV7P4Pp28H4EVF9Ol3wt3avxa+oeCn7uSbpGchryA5D0Of5cxSKlzZZQrXi7EUWanahRT+rHf56TZJJWzX+C6HzTjN/Kkrw/ac1ok66edaK9XcDU+ffzO0Pdedg+Y'}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', list_id: 0, list_index: 16385, body: 'aes1:225d43fa:D84hr380k+6OaHCcJucc0ZYLQYbeTqflv7w844/PrMAiYyB4aterEsr6jc+UBrA4eV1cfBeacZ/L/yaryISxAUN7dxs06IGyzrPDYWzAU8oD96zrKPrCajsmh/I5GclOZO6KcOl0jYnqc6Mytvkx4U2MYDi0Kv9+noZbCnm5+NH/oT3fspXJ5Aww5pvnYjRLxYo2g7USxbMmUGqJV4X1vYgkx8hGBKWiliP9oHo5VcBdZclQj2XY9APtLiXMoGHwwsr6Qjlv/SaxI+nMe5rE2jt7cjKHm1fMoo62rNCZznjZBmMqkezfiQj5exNyVUKlo7xqyaOj2TZs+YbY3Qq1TH+30n2YD8EPjpckDyWsbe3f6B0jv+ISIx+JIacmuhOHlHpBrvzi7aCK0NVoHiRGlvmy374qp5vyOz9HJdGAQVjVH1rdg7eTX+3FHnP8K+lC1c3UFtoVxJX+Za/wBzlxMOWNS9gqwj0AgLxRwzIQ90XdX1WJcHYW9FJo0ctXlns0VjLYwt71Xe5ZzK1FKv2PoJ2zB6kY2XT+lOuPgnPD//EAw+abI2lmJbodrQiK6Kgnb8M0NMfRLhc6j+JdK4fEK6vLGKnsp1uO8EjSdVAjhjMoo2qIm9UJcR/ONKqI/J+K1vCEZnQWOiQFG3+vqIka/KXdAVdNmmCojhj73oNXTxGnv+hMzx7WlDackheKH34gkks83j5jvehKKP6i8OzFLLr8u+7G2UHLsivtSwY4KcpUSQ/1ezlKnNSrovW9zzUx5oDv/D3KOp3pg1wTKpaUm5kUKKStI4JckrS8vydIYpqVSshNmVvL6tDF2x2Dj4yqMpdVJ4BDhLln9MBPyOc+X6yhLsBJt44J0pfCDT1219Hp41Px422oOg7ddoencISpL8wniD5z5/57yEQWFypJSmMIBRaTycCcmBKhJrpDjBpfoB00gvr6TgR1//jP8ofZBIR63zaAVSXryId4jqH4zsZDXm2m2G870mwEbfvtGh3I34Rr2deuf0NjqBr8kRWUhtvEMHIo3lJqKcMIpnpclcWT8mkwhkYw5VpfOxG5pNf920XqsyxpPB0MJtmBC4n7QjZk88AmsIb2FjDLDm0jorp0X38wXF5YWebiWk7jA5D/UXh83pEeu8JY3mEZ1TY2vwjUNatEIvGmdoqd9pzR4ZiGh0shAxMfYbswXlUEkYN5oq6Xh3XlmNXnrn4AFamA64wsxlzOrVvWAEfBq2GLA9nu+F+xAunkGdymoSqdj2XbOvcBst7iXdI5rw85AzGbspY6Nx/j8Q5tsQqkFbWr05n1LyxFQAEefVYFz7LOLqwvykTQAg69sZT/8D/kFSuYBKjs/Oj49XUhSzzZbEDf9ipYOn+uxHVVJ4Owc+HadK+hlyLmyrpxLiWd4qG83b26YHZlKxmUe3NXrMtiUS5BT/kj1A336Zi9kv94rnEqxwBpCdGnbJQx7SoRwA0wxrfcKq2mKVzy7TfBMAv1nLj6+2wSi67LVF4xhJGhfAf5UttHKIjEiuhe7sGMDZq8Q0HDYflvtf+umRoNE8pT93vvb4SpR2voldKKdPzxdh3GT++fCt3PAmeSgLKl61lTzsrbCmVjrQyksIM4O9MHS795ONDoWv0wuaPPfllFSaRTVBIQW7ZF9YiEcRqadg0GLCGwSmFJ6MtTtrzem82kvGp+5ZceW1/FytHcdx+sPXxkOSDRiyHqWK5N20He5nJ+J6KmVFOynq+JRI0gBoNLvPNxxxGAlYMYR7RthkveFi7uI3CAjuwaV59HjgNgmlrZRiFbKqKKtsf2fEN2kwCwZCoys+tkN9gcVnBL6cTHV11R2tF18MtV935YreDg3vCNw6hvqMOCvrVIM0I8wOFyuVmzpirWpE4fC8/Dyyd9rm7VTO8BllUskemOBR9nZ0jhhNClO8xd+Q0qOC4wwFEE1NV7aABe1FO/eEc7N7IYnL0S4iDLAk57APMVfipU9l8KAJDEXQp1NhkEG3hsMqg/UtjGnoPyNuJZQiJytV83+NNY8MLGW9yP1vjzXAqhiGD3YH0YBet0fVHGgSLyddT/fOL7hFZnSzG7O0OrG1GHszfDxPxCGsrTHR8FnFB8+KML73mpDMeftQJBQfF7/wWzSwfAxfiqzh8xxZRD7UD2Od1seJWVcH0DUTIoctSdKnGkftvSHeESvucgVRIsSBXd/N6m1IoN/nkJ/bO2AiXhRlEWEsJWMZJPKcVTSZ8JK3tGKE0fUFkZ/yTj6UwKUJwoHGMJnq/adxM2tX33jDXTLdTJhCuCt3nyx4UQcOLa5PrVzIkPhThs5O4sUQTVGibIkei7sR0oGxpvDKo8AnU563IOjmXFElhNVlqYCgqAE5BlG/K4RadDaNBsbRvVUwlZQ6qNBLa4rXK8jF0ClZPdF73EwfUNMUxvFvcycEx04APlVk6tJFgxDRJivMGqje8DOOXj6pLOfHZY4vq6l/OXLJH7Vt9dWpDdPzGT0MHK0qSZZALKpWa38I3WbQ/Wu5ExWMYhvvET0EZJY7K67rTzw5yExHp5lApCH5E42Q5ItkUuTxzUckWMJTlRctJgutYDKeBBI/DSTN0sWi4fiDhX9XfJD8jPFd4RgEDjLoZd+0RPxiaK9xUlMJ6PuFh5VAgFY7L/dBQi/WFuxu6D/G4dCmWkYrFWnLMnK1Obt+o6iQ/Rptg9q5ckwzJSGqkM7+O0cCtPeJAavnlivtZ6wTU+zlxckwUK3I46fBBPHfPY6VP8bv6YqpdkZobcXfxjKEt3FA+Xc90'}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', list_id: 0, list_index: 16386, body: 'aes1:225d43fa:D84hJYY4M8g7YtCw1mzSf6McP/J7dQHkR/kmrG5YTwGK+g3toJacyLHJ5SwQoJsKWeM7v4x7rtQGtjYdP9oRjlznonUX/xnghyh6jd3wW2/EDSuK0XLEY8vMLHC3MBltf2XwGjpNCCOLp71K9Yt1IXaaypURKNnY/Idss7pYNx/vcdbKAZg/9cn0cME0fChrFwwRr5aaR4/Nordh2qnMPNfTNskm1I9Yd9HR8SsPvVsW+TxXfdCzf4Wk9zBBxgKW9t/kGWu8wOmt7QlDleECmT8+/CNtTRqvLJHJT0nr4nXIWxsyLx9qmvDw5dmZPh4ojTnqYm0taqtt0/a78uh5SymOBlLRiOnWm1pfEZ9eg7cIOk86aZ5F8yG1AzRB5lzsPBXnE/PArt1davqLMdUd5/7w5Xg4LA1Usg2jUxiNAG02933m4Ij542rjTHEuKRM4u03zyJOz5AgOHML2EpEzEwj1ZZ1b5Tsg3bS78thkp2yMts4HaVtN1yI3po2QyKRoNMExI/lTgbZC74TPtcCE2mG5515m658wHFhGEjr1FCf7rBmUAR3m8lskLicOBVnoOp7/ZeXE46lX04NkcMnpIADsK/4RA2SnjIg8rhauLmd1YHA5kxAp6B2wGp3wQkL1uq9Ov0xGgCh7Ae3uY3X5v+6x8DF0XVIh6qIRoPV0Ve6chwhy4bRlCoheyZTQrqByte/w0eK7jNcWYYVpm6yQbe+N7nP2mhyyFqLwIkENDMFyRNCDMDYwe/C1SSRUUgVBm5dwkFGqw7VOzejHTmuzScDV4pTDmSFkYKXLnlImP0H84G7/xd/GLMbwHD4vdIE2QQmb0PIsheUAFu/VuOgOWxTkX2SOyg6hyzDPwU8tRoO27aZ8lkB+iVh08VNr5omdpw9GctKGOIW5UzxkrILNzewiZGq7s/Mxg7ZsBIixIKGH2ytK7EhIQQkmo5C7Rz+yMgMnmxzMBMuOMzxWImSkOnjLzG9PsKjHt0vXho2v9srAAgnHizPZJSBvQirsDTIxSA4C7W7KDvuV4SP49uufJXxrYEEonH7fQ77pvk72KwuKP8RXWvu1qKlMtoyQbgPgeW4dwsccsHZi2biF2gcYUhI/Ky79aLFeV6TMXR/4jsx2Acs04fEWkjXSEAyeZgbaSsp/9qUHWPf8lBqy3TXY19OAcg9uI+skylp46gjqyXYYcceTP2JAU10+3+Gk+uqGouiMn8Bni0qBgSYJMhgw2MdC/28OhEuaSHJODKFD3r4wZBEVfveqP04lLtNIBlUD4ns8+3DZblVmAq0lXh8Kwk0izKQa0vT/qYBWfwEAFl3cZ2apHNJladh5tnWWbxgfACyHt8HLh5BiHwE236HPnFmyOh+Jf/CzcZ8YZRPVn9wcozJo42itsdTQKDyymqBoLOyE5YOLM291H1iawU/UPxxos2CppYUy8v0gRzTQ9VNrM6TRTeKy8FOpgtT6zjux90fX6d2D/rid09SB16i/2rQuEfhjOZPZ3wBprM3G/4X5swFJf/M8bNrTnQbSt9SoPcc9KKXRFUCAB3QlxV90q63nD9u/FWCSwgzH4RxRyPillwx+21JAm6nBE1TK22svEaIqAOpoAjimS6zW6mZJa1ZC8U/c3eq39GLhmVYc63TaUc9ND+U3UWBaSKaKKpCOzcs1gPcUtUBuITloVfNaN4l0kgmz8EzRbD6c/BbUlsBXunbN9a0DjvMWIo7C6a2WelGknJUJnR4EP4Gzhtbi2eTGu62VVbJARtAVgsuKswH2SiNqvtWj/wJ1cGtKD2R+fbxqzackph/XIfBnFME8EOyXyfsCwW9wtRAqK/A1/N2gU/QOaf31GU8EokjLsNhNevY7ePLJjFCA8nvZAKqsctY7tySRRKiZM6JVp6z+MxiyuHMfZbi2IQs5n9WqXAS4S9SaZGJKINXK9jhwy8Fi9upW27rhN79AKYuYzO3I+CcBav8pkxmY9GIQXXRHWZ0BEc078FiQyb3HXlSjSaiAvNoaia6O+cmuGPdBL7fPSE/euBHUrIwnPG/BlBMF7EqopS3p8j1yUno6v32sqMGcJL6qYbdOJ80UULGCNk/mbwPZYIlcZxjBFHkn7NCsIYFqrn6LbDM4/Yi03yf1bXPujmKmH5pHcdTbvRbPu2AyhqlJa4UgCo77WqoRaziez/ZiLP7dfgu5seumc1RQutnbxGql5kiI1ufz367Mtho3Ib1pw8He9NkVlUHnQkYac0p+GUgdYJ96QLVg6klSs6kLxnG1TC64xMGY49hcQBlRErDqjixuWAwBYTQp66MrAuOKuDPTyhyFrmpoSBnu96QC8ghWDjIRpCWLEvD3lDACkyY4v3W5DmsrG5Bgnc8RgA5pJbgltWcEycH9cVd5Vln0+XOeROyukoAmJJMZEMf6/iTjukaWiom8DFsGhVq0J0Zlro6IYKKs4k6q2qFULWOZhtdV1IoyM7h8iW0UN4GRb8HlQXrdcKX3Y7VnnnosIryZmTQICJiPfyy1LWQ1W8r8KhKC0Yj0V4V3F/aZwX/GalKV2VtYJ3XH3+RBu5ZxZn4iIMdOA+rokfTAqx73RVX2zFPLnipm6f6OZ0zFbqwI22k+LnE8NvxVcWJTzGusvfZTs2NYqzhyku4Jx47GiwwaGHT7jCGMRzQC3L1PiOefhqP6nqrXj7oY2iUxHvTg/UkNG825rdjzFEaGFHMBiG8HenAUu9Q/34NsEAAjtZmj4t3tly2ld+YMR/tCfe/KIepUnUl3qVX+M07LSbr92Qg'}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', list_id: 0, list_index: 16387, body: 'aes1:225d43fa:D87jZKpVMIf35vRB0afwuPoC8kc5tMdRzsp3OMkEKa8irpISOnVrDxD3P9Xk8dFLRtWbRV59VfAxK2+eCveglsNhvUvXUCU/kA7urjatOE18ixJtfO5SqeJDY6mplq9PiQKS9t5IW9fwESzZ/p4PrYXYVzbKqaZ+umix60HgRW3vIrxP+dvizV2kahyQC2d9vmgUSsX20GZH94B6RUXxdJcd0vh1CbasrkUkCJi7/BHdu+LuVYa5qk/c/1fLWxot/DeiPHNexGVvV1UmRu2i5e/hi8KBcATyZ+qgnisUQx0uXoFJuWn9J1dfa3QzyMBLKEUz5zZ/KnH6FlTsfnp4aS5ahS5cbK9CJ5M3Q7Bqm/YaGJrHGf5/1SE534XqoYecZF3PZsPIjAButkBMfDViDt+NX526+b+incfAl/+mXf3/Aa7iv+aOtTfXx7Z+dpg9UjkIhD/4TssCDziN9QEnx/d3ivaNZY9Oi6zC1pcEKP4Bb5UED3EBgcjg1Eu+nDcW9BrKEgi/TDrvzBscjED3TqasdqKPAlmMob8AA0rxL/gLHH+FZ58AESFb/D93QtAc7c0/lyKC4lB6A4jo9NzdDHji7FuIJnGlGkXRnXULuCObDnUOW9PRrgY8I0uMaUtZW+LdlOHbGY0lUm62QqE0bD1o2ujuKTqgQgE0odNXCQnGJAnb4jmT7Gf2X5XEUGGNHyIFbFLeM1J6sDCKxRNhephJ0uGOHhCkGjaFGMTrTgd4krnOIY7FpWUZO0Tvn1rM8SWIH81CXl2B1qu24fWOVawAaz+HVxI+CTwqx69RKrY44T5ytbfS4WZe3C0QUpyrBlEtktSKuolT9RaK/lU8ag+hf9GzKx2UJkVhowEUdUza+nNaRBGHIqQDaT0yvmNQ8PUZpu0WjFhUcQsoeB6AbOOfczObCRn9vgNwRwCo8jbRPotUjd8kTqG9ZqPEsV0/uP/yoYEEDcdBvaTWQsFkXHTS73cvv9UPUO6BDzRackMXTKzZr7GXaCDPsYwXtche43provsPfGHjshUK1GThVgPL7UwdkSqeuHkQs/gpKpm3vn8gvL5wulzKYxw5RiZp66tPDsfOrQwBx4ZZ5xjnw5MuTJZG/sc+gu8wGLODeo5hVFY4smcLSz7xGyEtjhfXKArgl+Joka50Q65Zz0HQB74QQc6K++0xLzinKSQN9t8dURhkWwaAyN/16Hh4liEXeXyxlHgsRNWLgGnVJMI7OxWupo/tyhsiC6ANTKLcn5sCE5Kza/DzTGS291NATUYzZgDKVM0m+gOfDFOjCV1reiSuEYmeTklam7PInrBzNLhc1ZBiUfc7+DAyrI4RENw0mGt9zH6msCeaSimKSaLiFx2+fQWErE1CPpYOlIZzLd7fscYJnGwAJax7RN7ei8tUq7gIBZ+lt/wlWm1WG5TnRupOdyZySLg3ry4pfkHY6QiyKiPR1HDU9B+lyg0pnvr+kpnhUQOWoO5ieqNCwNl+ImPissGYD4ifruzh+AHlvB0NsRR/xHN75ArumsAGrvhARDsR18LutzJ0TLUv8J2MIqZX9S5JqusodhFOCPJAmVfqoHOGTioowHWdsnz3qu9Ff2HsBQdsorbNOsh6COKGdZ+zgzfs9+1VEPf84MWa4CKFOb2h3uL1I8ZJR+1QCpMOA6o76mYE7ilmTTJRUP07MhWrxVB14m9z+SP8wgtS5UNx51KbR+RGwDDF8PzQsXNzaU5j6CUHs4fVgpQCmREZa2kkihG7kkUHB7ZbGoC2fZHIITXlELVkjItndGQ/R46SuA2swTjfT8ngONom8tKQcbJYl57+2tUtyY4NNXW3TbPGeXW3ceH2WoxUTIGMWGqYCk0jPGTykCcUxxzKFM6Te/DBcPW147ztoD5dsnBHQOgk1livrIwv3z59Hvfl0n2jOjckDfQvZ3iQKjGFi/eaX1kL4o3Fk41cnhfxj5wmuRUDrlvAngsP5XSUirwqhq/M5VpHe2W1XrHscefFz7+dCj4N9vi2W6Zh+9sJIe/H2buuiwTUyM/CBnxTSIOM4Vo4nhDtqacgA+GgcpTuKgAX6wRVc8U2Re4IbrWIWX7YfyQA31/Gyz7vKk/CePTDCz4UTt+d1HHL19gD8+WXTanfsiw+OcKNcttpO1d0ukr9s2Q0mtgDt3e3/kQldyGX8xO54cB2uXFke7OZgVubPYrV9fV7ncHzyLd1bsZ4wYxfl7P87dLFZnqt1T0EINZ+ulsBV/3d4Y0dcAtcmNIfI5Vz+8TkSAdXcRDOLhsRitXKKwhbdup6ZciWO3Fi0ZJ96Q60LLQ+blsUxvr+RVA6mwU+ishymru3G4dV+5W9+Er3JHek6Y+3PF931LjFY2jz+oJTtrdVqJqBAm5kI9PspiYdiaHhrlK4F/7wE80Cyu0DDyvHIdDz7QmDpd3hdwxRYfeY8Hi4wXThqck0II05wD3jhkxlCrHWUr/hOX5c+qyi1vzvuxv33rkMdx+DFZrmTnLL47nQ9eT6FU1s7vs1iyM9hanotq8Cn8AvDXdqW35bBATXOb9N5tbLn5e4QBJUyzySNmO2Wr1wU+6fcucqHXtpXQJM+pXzYZ/C+PRtMXAj49g8WU+kD6/rYCESIEVpOkmKFL/BX9evLsIKehbxV6hLJup9lgTKnPBxeXYPEU+s95A7mqsBCW2drvqKUq3wNxGCtLvhGkEsp5n+Ysdn/G2hvar+YCtqqlrusO1RWrMGYeIrZg2R8i93uXmYhtABa2sZ69RTsPg15WD1oQt/eUjr'}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', list_id: 0, list_index: 16388, body: 'aes1:225d43fa:D87zBuPWCReFSXd1lSd+uL08UpMhJn7JcmoBmVl5h5QI25ZS1TvpjDr5eSlP5w5THv4zG7zQZIgoWsaYu6iwCdrLNrq47+i+7aE6YOj8dm491ssQfqJ3KK6IqlX5++sIN39LR9faroMXVKAC6PxbtCs8BzozdXeCInb1lREe2HqAv681iO2wNq5Wjgg8lvGQxqiHGqwyglEwk4OYKNnt64faiCPAtxKJ707ukZI4ypMPFfP5EfPVfQfwvtKb8sAaeY71n2VFNwRFRx0zSEA6GblWp4DvXi6qLlDoM2d53W3i9qFtoLDbg2qFxSmkWN1aNjEC8E2ymic2+mL4MvPZzj9sDk/vb+shbEFjtmAHmDXRZCqve4euVBVA8IxhoFu0PzNgmpU/FmZGOa4f0CYkI+KNCzQDy9XmPcvVtVW5kvpY1pBpk3xsp0ioyRxHWN7iruHLyxQMbZ3KwdgsJugQRzcnQStEKD8wBVoUqpWolIIs8BfUfUKNCvb0BONHsdCQ1IUJ5g7ppEiwVPEA/h+VZKK2kLdwLHSvRCvSwnWx6HAf6FrSG8FnZnqh5z3xxJjdhihxMC+RDzmzephcCDioSG4uztvTkNcxoFNO5zq0PASMOCRWr0YC/oNOGsGvPd9Y+T6/HLhPKq8NHQsV8RWDgtc+R9qUJelE4/wDqvqAgcrASh80bMHLqr2Br+0DPPb4So6JlslW8Ckvq/lDvnBkrrRTvc/MKCdmoK5SiYV5YkgIYsNfoHt7k98ag2RPvuizZBP7LZur5wNGYGIefxa5TdnYjDYZNa00I4B9blSAUKQQaJ9h3A+QhN6zTmeO82s/9WBxExT3vbWUpYHqxGPt9ez6SNlWscLhYSmZZAOYVpm9sbrIjvupB+4CixTCBb4pD+q5+xkcNCIxT1E1Bu5f2S8k0ExOjcr29aKl8gYa0bEzQ+ufaOUN+XofIKCW3J68+QoPJmDEmsiCssDq6d0vksVD/A7VQzaENvbXFWltSOk4yu8/jFFTtQhRIq5af1yDq5Ek7QNWdsvFmsp7vBUx7lU8qBS92W9LIRdDheSvUN3pOvwmFW2EHMzH903ggKiBwO+o2bwDViZujRHXbet9v2V8r4Y/7f/HDG3k9YXyx9d+ksukUX1gmXbKgE0FYPjiQ7NbwBbVUB6m5X17AXSHp4AWn+9asBgPUiBYojsI+xOdDfylGqAKLh1EC0tU6mrxZAUiiQu7ae2sG0JUAPxoFkGu+kg304kkmrzoTFi/peHnl51+dY/WxQN26tO62Tf2SRuI/mqDjy79Zeg4x5rSPRzGLwk8o8cihT/riVBocCcGxVpWfrgK4jO9bbUDW5fJxysplo+8MaAjHqmvHF+dWj3Q1uGe7aBDykE7L14800OCjwQRCO2e8lJZqZhPTJHfXGvlyfjQ/gBkyvF8iWXuOLjWtww2oFkO6udyHd7ykZ/6G64KFxe2V5r3mn+BOjN5xrXdKKpzRjTSYPtVWVvsVY6upQbATqtRwnUr+R6NKv7Fgs/Ja9gfB874N8sRc5P/lLZ7MUA5XSoGDpSmGmKfXXEitM5BHw8qP0dxABdpn+A06cxv80pHe7ukF9waYSZSuPTOTS7Ye6Eka5zCGaMwEHZAWe7bCj4ArWAFCwhHAndGRf90k41GMbrehHI9sxioXgidPR3b09OQ0UGiWYUFkAg2vTyjs73S8ixg+sUBpV6XJedKWmNPM5pE8t6sWWgLdXyhiCiN2yYnAaNCs136fOagEJ3oitljOPPm+CXOi7FUKBNRlTXNXFhHG+EgtK7mHlIPfsHoZfsWmqzSfdPDlKDW//ftoq1F4sM/7lBkiu/Uup60kEZZrBJTVR8SvjrJfAHyOq2Cvh2/EqGs/Lvm06pS8SD1zaisSo1fongr5fiEloJPs92siHbpGGFaKUoEklKgkL3BpeyDSRHLLMGyvpq+kXfvWAuSpa0KX+5hIclOF2pMzKAPHEHCmgDGxIQIaPrZ55Ub89t6Vgmti07Gus+yRbIubO4tRPL5HcXYbz0MS+k8fugoYdoR/kb+ZOAM0oyGEiX1j06thFYXBSZf5p19wuChZC3SW+TOEKW9bbS7XD4UZzNSlO9AhPIQHfdGrWV16PXMCzPybmRFAyiAEv0HmrsDM3fa36uajLpcpmhd/B8SO0BlESyUj8g5Z7QWWh/x8/C+JCgM26S6uRdcwS2+kaLO2FYCn1F9ziaJwTNjWFNN19J/gWwY08+nN26xUST2juii70FhixAV0YiPcP7Q4DymUDoMTwbSaJO1/dui9uwe63QrZ/uejXB96yJBikqLycBUntYfwlN+uCftHkRwE+ZPMV7EbQ'}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', list_id: 0, list_index: 16389, body: 'aes1:225d43fa:D87iXJ1WZrLhl2FPqbHp6dWEOeh0BOQWa+BdOjvUSWPDsDdVgr4C37VSR12g0WrxHw3E/TgmMpCATEQO+9b8yy6r4P/H3FTlkOKBciqaw7OTl68osIB9l1QjGFhPJz/smjBjg/LCh9i8x4sZoQ8vBncSLNNq6KoMMudlTfGlSrcBX100LlGFmm/RRk1dtPxFuqMpjV2rZJr4B559+SPUMPsSaqmMXnmGU/AWJ90ZhxQQ1ZeWNaVGJiT9kKGFEw+89S4Ed8juZg+xPPpErRU5i3bp1Sm5Mu6mcslrVgIX363wZ1HiTkQ22AFY63ARXidMhPAndgqUxYjiQ9f6xyJgjvh4QdW9AhL3hCCAWvmM2e9a3ek0RqdgEOeQ7zgJAUhAelheqgE/RM7Bpmh3h8De3qPstIwiPezd7s3KZsZ3Fb6vSO167HXGpItL8qygjbNITxgcIj50K5Dr6fAXtc1C7Qg+VE3WbASrATlsSbSucSxDrLSexqnlfueeKZzyYWkJBb4TDJvjEphSDe2wquTZH984f942tPTGTHmEUrpC2/GCY1yK+mF9WitrQDxDbDXFUYQpEPwwVVcm54knQC09gx1uFOHSTl11L1x/mx1QmVuTozev04BEkbxEE21PVv0ywQHLeHwoG+BceBYaKSc/sbLZ8Fw8sk7FzXM/rLI1vkRDarPixfECSgFOGdktpImS/HKE9ZR78kslff5Sy5bQXviCLEKlsxlC4GqcIsbmWi/3lhd/jeOHRmM8CRbhsjaLn/kCeKZ6o8uyKElF4jOpiYYt3FKb6xc5orcYlygZSPvpX/g6gqLHg6oF2lM2j1uHvOllPi/397zhxITFhBI0xYf8Mw4VJAHvGo+CZwomHRfzigdnutn86eZtJYwQJwFRWnCQ4dEHe6/wrh2bRLfJX9kGQjz+RmvG7D0cMM5bYpUUaMTUXExYR6slt47LoV4vFRLm01aUqLbVpISv1HdO/83v3DyPo49Uad+cTEKiD5XC95cBtprdmLLdE4DdXZKoimmT1rrx4oZ8kOHOiDz/oDy/laWLQ+1RPso0c7GQTySdWEw4plQsaO5P7nrXiz9BT2R5X0aCbPPY4CycvzojOuybMt3tzY7FkqqJIcHQ6s2xxKJc3KDhzwJkM7FMLqJ8gDCgZuMVVNye9BFzrlw0lyRl6gBJ8u8yuUHc3Bn7PdYeQKIfA/XQDuywGIm33kjBNdV8BWfZx3gbDycBGrBQuEmECzB/hlGMqoQbNwmDmWE6YeI5FBqskZaBI3RQiMjUTIOpghgdCyCD7fijHJHZpxBdC5A36oWVmzLAAHAL1mOBuGM4LDOoE7UksXhrlBBwq38+kb89tsvdsS5gTC30RJe3w+XkOaXuyeEtU8nRGwgem4u+9QKSh6Yd6O9wROqvNH8FXtp0conGe1tj31PYdalLO/bfioj8FL88hwxUuG05+DAr+wN2O6iL+9w0v2XWUEaYx2fRe6G4E6ARYILAJO4XtsBC8eDx6E5FYHU5ejA2X7oevBMtX9w15XBg51HPj66yP9p0oKiTLNUdr8dOPS7/0z+YchWk1hn5+cExI9f1pXLXZ7aaj3qtTw9f6Pj8lMb730Ip6O1o0zoz3DX8alnO380ChwNWyvHR7REb/XcTTNs9hyKcRsEYPMF1RM9w9eC8rFZyhqQDbH1Domo70bheIPnEmac7qrnjSnnqiOdHCruR6JOifkOxXuFmxplXiHWOg2w0PAjcyoQcf/9bLjvhW7xcwsACdglZxYEz6fZyWkAFYs1hTcVVWtX/ip0xQIueTF1aYY8tjULHx523GWPiHKVFClmTsMh2G1VVF1Ue34QfCRVgweX6UDwujYxwKFptgZ9rZ4VsBZVQ5nRjSffqcepoqKuEJaygAO+rElwq/WI7EL9Vk/fzJc43p/iiUhSPJR6rv0Ru4e9WmjZvk+ezp9LjSNWRaRTtyQAAWgBmmi3Ywrbzte+MmQsU5mQBFgHHkm3HaU3Y5fAXYQTC7K36HvmrudyqhwWFemfmaVw62GPdf+AhId+68VmvgpTyNzGlueFwuzQJAVa/jbqVGcd858Pkz8E45QH6Q9JwjoGgUNWlTd4y0qOuts25p4x7cj7N7OawHcixoOksPBRa5xmVqmIFSrFgMhx9tvQjxVxaLpzu44V0Jwd7WY5rpTZGB4g6Uxlqc+YDwlAlPewVdGScCG+KcMQNgmHBBEgYesNxBFrQAUojGCMtbCj+3ntbFqH4ZaFEOV9Fr+kKXYR8Xcxg5Iuv/mmBzLjzFxIS3C/Zn/s3bW+emuAqIDIHp5yoPi2Mfr/f+DNRxE+NeTK7uK8/HYPthz4I5WZmgckwXZwFScydg7RtzUGkT3+LiIblwOxO1VqUyPfqoSFgxmb08rbJp8ZoTFrM7VePD7/hbjgs6Q//FYdU+3qvpiWfr1/RKQoDKqeVAIApZftSKvV6yMXRU15xfIXnRzsCbm35WM4blSg3Af0jFme94j1keYxTmLT1zFi1RkuNd3GaiUhSH7k8qkW5bv3Y1iNaJCjBfKopn4f6AZkZ5r7CmiR63Xn1yk0h6CmTElqeKatR/xNEdTCgcHLZBS0tK/Na5nAhAIAyHH5mL8bM/zaCUro1tGWt+OcRa66WHzxoQQt4K7srKVqcmghYfScai1cQKGSNPXeF6X5TCXxbUTt+abkeqa/63v6kMRgliHKGvhsPFolrC8ls0Z3B057xofdKKRW+JwL6KuUX+lCid/xvrd6m6ggIQ9Gg1TMJsieXMNxC6jOAfvo'}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', list_id: 0, list_index: 16390, body: 'aes1:225d43fa:D85ETFD84TLYaRL8W+zYVD/1q0C1Im8H+HahQshdwTvKg3Pg5gD/gj+BI3n5PR72cLgvOLC37ZnaQDcgKtE5u0v5fGlj3FKntoG7dg3dCLlRGvxzlZa1vl1dDMHydkInmStNewMBrPvihdGQKEyGwpU0yodEbERKzcOnaRBOx1PAzqvxxTe0Ei3yda/RC4SyMUSGWsGhoXm5uFrEpTwvv7u2cXtWBxVUiudGhNWuKRz6eQlVdJHy5KhJi/DX6extyUtDw9sh9b4mkFHf/xVN3rraC6RzsL+gRMGOakw90l+Uxx1R6AB4OOBf0H8ZQ4LAuNCIgYqerE5Chiyu+YnhQaRPvH5xdYtWrpb+jmFkotl0jdVuwZf1ZSgO+xkjWDfJgYT2PqgRl6KMgnptpNnyo9b24GCW/aRqwrirq/NVLxAqR5Y13waqIpvW4UNIqTEWCaz1FnKNqVJ902CYUrPuCcl4pQn2YldEx9xVHpmArpmf1DF+FSZ3KMgKjIue00/Z0p3l5zfVigDCh3rOl/mYmgNCJKQs6Q9H9fM8ozxmDw4tDF99UX/i3TYVMA1+GSlY20QwrmjtyI0dEep7clXVHBMZg35v7AURoX9YWKWqUrwpK92daV6YR0waIzyk6BEjspuLycLzUNDE3IB2nTSpCKt+XJ0LHXkA5N+GZ6o2YSwqryF1Tu6VWZREkwM5ZEiPxS2iiUnL7k+/4oeVTHoEIkZCIRB9dyiy+2juduPcbc8dHAVzupCtjEfUMuj2uWPSZMcQtLgl/UFaMvSzgIIhKmYa8+CIAeCswoy1kRuPEeVgp+AeOoBjFT+IubwleH+4brWjqP92nLI5FUR7GORXIqxZiQAGCc9/PeEsze48Adb+9CZ14qKMLd9EZ+y6PNxBmQQXOEepE5RDSJ2SSbzoDonGR/66Z3tdu/NnAA8rnMuwJUwld56Mzgda9NBfLCZrOSpU15yW6ZAS72VPwa6oV7Vo+z0RCm2o4JQDiNAiYmho48v00AtZMNuzV6L03YDg270gx1GOXdETOnL7PG5LLX2yMBChblTThtZelYTEiCoajl4h8UhZm4OeMR8TKGe4nehWI9L5LUtTR++jwyGt69E8sAYFlakP5UCjQb6NWrR3/UBGjKgKDgcORy/WQvmYg5fovBxxEAsM2XrifKCoT+wmTask1LuLReB3hcsL8sHefFRE2b8uaS2l2Jjnay2uEj6rB4mQFma7q1U75olbUnd7u8la9zciTIJ6JEB8ULIyyzVEZ0etIRF49p9l0O2+YEHL8CtHmjQ7EeTXWmsmbL89+B/FsVOgbh5c/BXiny84Ijbq4QjGqqBXOn1ywXEwsllhDCcUsmiqBQBMQOGL6YWTn4LKGb/NQs+pryL663FjmB52AUPFwrtY67JayN55a5gQVGRR0++OL+uEbnBpKo3ww+iliCi4AyZIm69Y3LCLtUoIrQHKobHNlO8ykRpvsdBVb6HdGftAVsWx3VGj5dmKdNxFO0z3tFhN+DECkTx1hVQyUqyeSYAuJ/ordvqPswD615/IQQQqfsEA0ngUUyR8JDgb7UcQWLO5CGbx/ToPYrvM/ahKDpvYNcvd1Y1Zz2p/8nHZzwhxF0DxnhELjRsDgLaT/9J7grf06sTNQAKgpGrUzw/1QZiJ9Qn4XhXNvTQQ0LKsXkDSPubUHDanfqA66V09bXrwrGfF+F0bnKM5vpOEubM456NF1TXVueZ5/y5jBoUSOVYBNF+AdjTpA/AjzP376tlGUVy9uK3fON0Rdz+q0+xsQB/C+VOQs3MEW9i8qE+0WuPZhIn4xyqKBbZfA3g8ObVHQ7x8BWodDcALgSuevKyX9rSNuYI/xB+KkAbYuVD4W+F1rxuIIBVvtssXT/NkrdivybfeRQrUeKludih0CnTz+/kNbanNxXYpX06CxAhqRNxVcOPgZaMbVmwGnNF8gLHKKpxJc2X8s1fxQEOVUERsUSMbOFJwG887xkOHNntq87Vrbu5CwvRSOI8vabA4j0KPFBDT+w6dL9/wo2MiSzSNfpm5+5xrCBlWcdv1dD4+X3IP1SV+8Rh6go+T8Mhb8Yfo98iTu+slG1UwHzTKlCun2J9fbFfOkbJUmnHndxXpShWoE4Bcnw8/d8204MUjO7KFHL2L0iJCX7mhnHGQl8PQtpOO4TahLx7RT1BVAq+Q5RhyWZT0wEyH7w1tTnS7hJBiPW/IxfCr5RSZt+BWM/EJXFrvj+x0qGk8Pz3nt2LICSmKMXX1cYuif9do4iwWtBw/kGTANy7vusG/BdO+jvLs3fhYUhBLWscrtPOYmZhznyo1mEm32jPfWeWfKF2xrSppWlT6X2stHH0wjRg8USmGeM4EJqTlpDvCINRuvg054fc6E1mvjqop1DpfzmS7+1w4T5cbMLK7l1wVQEwplFl3a0/Dbh7EMRG6Hlv4QUlLiN/M2ChwCROqki3kpdQBBc4bocBmWty6LGvpyANkJVwcyOz2BXbh+a10XD3jOyUrbypnHmcthaz8jOIQRnD094U'}
pawl_pause:
- {tenant: 'default', flow: 'file-held', step: 'second', paused_by: 'ann', reason: '', paused_at: 1736121600000000}
- {tenant: 'default', flow: 'go-held', step: 'second', paused_by: 'ann', reason: '', paused_at: 1736121600000000}
pawl_person: []
pawl_place:
- {instance_id: '06he3gfcqto3d43vj6hvjrt4ps', serial_no: 0, tenant: 'default', flow: 'go-parallel', version: 1, shape: 'e241ed8fadb655c3', status: 'waiting', step: 'sleep:4', retry_times: 0, error_code: '', error_message: '', repeats: 0, updated_at: 1736121600000000}
- {instance_id: '06he3gfcqtqvp7rdmk2mvm964s', serial_no: 0, tenant: 'default', flow: 'file-parallel', version: 1, shape: '6856b9fa4b190c69', status: 'waiting', step: 'sleep:4', retry_times: 0, error_code: '', error_message: '', repeats: 0, updated_at: 1736121600000000}
- {instance_id: '06he3gfcqttrhbv89fck6bqcgs', serial_no: 0, tenant: 'default', flow: 'go-background', version: 1, shape: '916d7e3006baafdf', status: 'waiting', step: 'background:1', retry_times: 0, error_code: '', error_message: '', repeats: 0, updated_at: 1736121600000000}
- {instance_id: '06he3gfcr1ouja2uk5ced3lnug', serial_no: 0, tenant: 'default', flow: 'file-background', version: 1, shape: '38c6a7fc2d8dac14', status: 'waiting', step: 'background:1', retry_times: 0, error_code: '', error_message: '', repeats: 0, updated_at: 1736121600000000}
pawl_progress: []
pawl_publication: []
pawl_queue:
- {instance_id: '06he3gfcolocr9i5dut4hbdmtg', id: '06he3gfcolon3fkg8ke8bvvcpo', lane: '1dfc9b2e58a57c92/default/', due_at: 1736136000000000, message: null}
- {instance_id: '06he3gfcolrvn9pm6hirsv21tk', id: '06he3gfcols2p1rvkkelvn7vjc', lane: '2c57b388e652f3be/default/', due_at: 1736136000000000, message: null}
- {instance_id: '06he3gfcoposdbcaisk84rk1j0', id: '06he3gfctdq95b9sc4222hdack', lane: '1dfc9b2e58a57c92/default/second', due_at: 1736128800000000, message: null}
- {instance_id: '06he3gfcoprlp5t9i3g1gifdko', id: '06he3gfctdqgfbn18jg4s9gfgk', lane: '2c57b388e652f3be/default/second', due_at: 1736128800000000, message: null}
- {instance_id: '06he3gfcopvj1aidefg63agen8', id: '06he3gfctdqaf8gm5bu9oaikeo', lane: '1dfc9b2e58a57c92/default/second', due_at: 1736128800000000, message: null}
- {instance_id: '06he3gfcots8t3uqidr4ipv8ts', id: '06he3gfctdqhdcml5i2pba08i0', lane: '2c57b388e652f3be/default/second', due_at: 1736128800000000, message: null}
- {instance_id: '06he3gfcp9r655uu96clf70nv8', id: '06he3gfcudomlaqhblog7npvmg', lane: 'cb22750cb2626e18/default/second', due_at: 1736121600000000, message: null}
- {instance_id: '06he3gfcpdrh9e05b0jve6gft8', id: '06he3gfcudquja30okcm9289ag', lane: 'c01e15f08a55ca19/default/second', due_at: 1736121600000000, message: null}
- {instance_id: '06he3gfcphpbl72cfcdm22m3s4', id: '06he3gfcshre53f3oqt156prn4', lane: '51b39666c47cec62/default/', due_at: 1736132400000000, message: null}
- {instance_id: '06he3gfcphsr1ddgj54tqkim5c', id: '06he3gfcudr1vf27k351r7fl50', lane: 'c5cc69cdeec64e00/default/', due_at: 1736132400000000, message: null}
- {instance_id: '06he3gfcpltnh0drug0d9614cc', id: '06he3gfcudsffdhcdt0uqatgf0', lane: 'c69fcde75e9ee8dc/default/', due_at: 1736208000000000, message: null}
- {instance_id: '06he3gfcpltnh0drug0d9614cc', id: '06he3gfcudsfn0s472giphmjdo', lane: 'c69fcde75e9ee8dc/default/first', due_at: 1736128800000000, message: null}
- {instance_id: '06he3gfcppp1n9pgi9molim5c4', id: '06he3gfcudsilf2oqf8arhvjqo', lane: 'f495532a3451b526/default/', due_at: 1736208000000000, message: null}
- {instance_id: '06he3gfcppp1n9pgi9molim5c4', id: '06he3gfcudsin80cn8704igs0c', lane: 'f495532a3451b526/default/first', due_at: 1736128800000000, message: null}
- {instance_id: '06he3gfcpprul5ugvoj6vcl3c8', id: '06he3gfctdrcd6dkbrofo92sms', lane: '2510dbed5387c715/default/', due_at: 1736136000000000, message: null}
- {instance_id: '06he3gfcptqstcd14bs4nfj88s', id: '06he3gfculugh58tnll8219h1c', lane: '8b51ea8abd6cb6bc/default/', due_at: 1736136000000000, message: null}
- {instance_id: '06he3gfcq1p7b6lb9sehgg1ebc', id: '06he3gfctdrd96nk0n0mnuc2ro', lane: '2510dbed5387c715/default/', due_at: 1736136000000000, message: null}
- {instance_id: '06he3gfcq1usb41d8n7adc3i8g', id: '06he3gfculutp3hehp1oandqpg', lane: '8b51ea8abd6cb6bc/default/', due_at: 1736136000000000, message: null}
- {instance_id: '06he3gfcq5rrj9d67bqhdfd6h8', id: '06he3gfctdre54brc6f6cdvp8o', lane: '2510dbed5387c715/default/', due_at: 1736136000000000, message: null}
- {instance_id: '06he3gfcq9qgr0q6g98963ll2o', id: '06he3gfculv5nb82jelcn7unes', lane: '8b51ea8abd6cb6bc/default/', due_at: 1736136000000000, message: null}
- {instance_id: '06he3gfcqdtk79u360hcv15goc', id: '06he3gfh9drkrb01kqtvdfdi24', lane: 'mail', due_at: 1736121600000000, message: 'aes1:225d43fa:D87w696lW6Dev8ayqOIJaito/P3A8ge6ovluHHxgx8eBKU4wyQG9JxYNv9xrqPojbYNbbM++VMJjcyHYYr0KjGZTz04JwDtM2iZIHkR8tib8eWy/Yp6W+s4TUj9Jq//1s7Nnzhlm/qmhEjejmPNSLsplo2inw+5b/NbaZGmyKJlF2j34AfqPNSRqI7uZWzYefRy61NYsrRCOTfSohzZr2hUsxf7HAcnrefRFXY10c71VyOXqIXf6Ago0DtF6UPvPiLtykoMTZZAPXLIf3UHemwM3ROmeL/23Q4MjxKX0PbyCX0gP9AFTcrGTAwjZndViOX3Q1yso0XNzOq4P4TIMYT61/H99TVYr1RBupEnqlQnw/ju6a0BFds+9IDq5iwtE'}
- {instance_id: '06he3gfcqhosh9kmqbqh0i08pg', id: '06he3gfha1vbf3ub3dqco26q00', lane: 'mail', due_at: 1736121600000000, message: 'aes1:225d43fa:D87XwRX9X/TU6XJ8F0WqX09UEL/cAH2/Wpm+NkiVzOY4+qbGqon9btfjsed0r/6+mVp0JR2CFLCjZfTKJmYdTkVNJRTkIgFz9YF8SKoZEHo6i2fSSkTJSe2xdTpsPzXfeZmrET0mgOYo63avQaRSQNRPctEfNmKiQVJimq1QeAT7YXOFgZuH3kKhimHnNpZasHldhZGEkU77mYSmMQ4AZTbzo6uukpkwKZ9tKfSp74HiwjmBIUslAZmA69S14WfyhGDpu8K0LBx8aKfe2ZES/WSLB9wCKvA2STe8r59+IdQAKquuqbnd39GJCF2g9gfPy9LQkeQbvJLtebzpowCncahojb/lr5kp4d2XkqawhtkvdSwKfKJBfujmYSOGHxNB'}
- {instance_id: '06he3gfcqlq9p9ib34d2uie1t4', id: '06he3gfctdpsr2annd6k4ul6fo', lane: '6400df0227562ea7/default/', due_at: 1736128800000000, message: null}
- {instance_id: '06he3gfcqlul58skg8ml7vrj1o', id: '06he3gfcupsvd6sv5de9nqftf0', lane: 'bb895111d7ecc58b/default/', due_at: 1736128800000000, message: null}
- {instance_id: '06he3gfcqpq2fcg94spim905no', id: '06he3gfcv1qdhcg49918jiidao', lane: '40f4d3aa67e640ec/default/credit', due_at: 1736128800000000, message: null}
- {instance_id: '06he3gfcqpsrh07cslqd8j1c58', id: '06he3gfcv1qan9keurik5a9ddc', lane: '55c39d830a44db7a/default/credit', due_at: 1736128800000000, message: null}
- {instance_id: '06he3gfcqto3d43vj6hvjrt4ps', id: '06he3gfcudss7fd1vkr58e6k9g', lane: 'e241ed8fadb655c3/default/', due_at: 1736132400000000, message: null}
- {instance_id: '06he3gfcqto3d43vj6hvjrt4ps', id: '06he3gfcudssd1le6uqvadmg80', lane: 'e241ed8fadb655c3/default/third', due_at: 1736128800000000, message: null}
- {instance_id: '06he3gfcqtqvp7rdmk2mvm964s', id: '06he3gfcshtu3fn6uqg9dbre24', lane: '6856b9fa4b190c69/default/', due_at: 1736132400000000, message: null}
- {instance_id: '06he3gfcqtqvp7rdmk2mvm964s', id: '06he3gfcshtu905jgt98ssvch8', lane: '6856b9fa4b190c69/default/third', due_at: 1736128800000000, message: null}
- {instance_id: '06he3gfcqttrhbv89fck6bqcgs', id: '06he3gfcudt0jcjct8915cdkb0', lane: '916d7e3006baafdf/default/', due_at: 1736128800000000, message: null}
- {instance_id: '06he3gfcr1ouja2uk5ced3lnug', id: '06he3gfcshu3d728m7kbkhh3mg', lane: '38c6a7fc2d8dac14/default/', due_at: 1736128800000000, message: null}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', id: '06he3gfd2husnb29ifpr5865os', lane: '3344ae9d0b4e3bd9/default/first', due_at: 1736128800000000, message: null}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', id: '06he3gfd2hs798lr8o6aka20m0', lane: '7c222075884617b7/default/first', due_at: 1736128800000000, message: null}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', id: '06he3gfcups3l4j9tektqo88lk', lane: 'dcf3d1ac3f57473d/default/', due_at: 1736132400000000, message: null}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', id: '06he3gfcupst75eurofoeqd82k', lane: 'fb81d2859769f577/default/', due_at: 1736132400000000, message: null}
- {instance_id: '06he3gfcr9vdj2g3ga3dqdrrf4', id: '06he3gfcshurv8aa63hekthc7k', lane: '6665a0bddf40ca1b/default/', due_at: 1736132400000000, message: null}
- {instance_id: '06he3gfcrdrq32223bujlcptsg', id: '06he3gfcshuvdevht95cdjduqs', lane: '35c1419e4e717716/default/', due_at: 1736132400000000, message: null}
- {instance_id: '06he3gfcs5qov3qqrfaubv04rs', id: '06he3gfcuhp2j9pqp8o3otao2c', lane: '51b39666c47cec62/default/', due_at: 1736132400000000, message: null}
- {instance_id: '06he3gfct1ts59ee6gfbshbmvo', id: '06he3gfcupt1faffuk8jt4g7fk', lane: 'c5cc69cdeec64e00/default/', due_at: 1736132400000000, message: null}
- {instance_id: '06he3gfd5hpqr5qmpfcdgrvo38', id: '06he3gfda9q2hfpfp3cme159hk', lane: 'mail', due_at: 1736121600000000, message: 'aes1:225d43fa:D84h5G1dMM9rKf7GKRX6JnDhM8w57bA8vU4h6GzhBZkrU7QPXH8a87i4ddE9P/skeqqL/GOFv9S5DOh5kIDz1geLDso8tnlxjMVz7+OwUIPV5v//JMkzkYvIDAr2YS8MZoR+VPeyWB0hM7FC5w976G4VZhicv/b6zQHQsJ/QzrnPNeupNl3muEBFg0nZII/9aQ8cw2HrttV1RyQSjVcjJF5wfi0Qg9amhX3MjdNWOteWhUlz5tBbeVLOBUkU6S6cZltmBzO+lgmnJYiaqNM9bH3q9w8fEg'}
- {instance_id: '06he3gfd5lo7t8p02sgteuoat8', id: '06he3gff9dt33fcd9gvfuv3a8g', lane: 'mail', due_at: 1736121600000000, message: 'aes1:225d43fa:D85XuiXt/kbrAKfv5mAyRohbAyzDHMK23pUZ46xejdyIZo4oT/d3GMRMbK8Rx0FWlscWPJfWYjIBUvHmZsNkk5krro1M71iL7nI+E0AiTSarldrAnXVkpFaxyquwckIe5Z1U3x+njVZjHrm9vDErL7Cys1c6zRqK1F1vAmyKZuKGWcrjygYTqoJPCVxKQUBuzAd6rWqrvs55zKPTVfgJ0tV0IFVskSaWTYrSw4YLtSrP4R0WCMswYWqGUKjkjl3BwnJbJia9Kmg'}
- {instance_id: '06he3gfd9ho5f69sfdhl3hkopo', id: '06he3gfd9hofb5g02ili2io9os', lane: '1dfc9b2e58a57c92/default/first', due_at: 1736121600000000, message: null}
- {instance_id: '06he3gfd9ps4n8a9uo3mtaaof8', id: '06he3gfd9psgd2d1e7la92aerc', lane: '2c57b388e652f3be/default/first', due_at: 1736121600000000, message: null}
- {instance_id: '06he3gfha5un1b3ehgm7egcma8', id: '06he3gfha5vflchna0hlpk4bqg', lane: '6400df0227562ea7/default/', due_at: 1736121600000000, message: null}
- {instance_id: '06he3gfhadoo537u4trosjlo08', id: '06he3gfhadp0febl3jns7a3hrs', lane: 'bb895111d7ecc58b/default/', due_at: 1736121600000000, message: null}
pawl_reload_failure: []
pawl_sender: []
pawl_stall: []
pawl_subscription:
- {kind: 'ended', subscriber: 'frozen', renewed_at: 1736121600000000}
- {kind: 'failed', subscriber: 'frozen', renewed_at: 1736121600000000}
- {kind: 'parked', subscriber: 'frozen', renewed_at: 1736121600000000}
- {kind: 'task', subscriber: 'frozen', renewed_at: 1736121600000000}
pawl_tally:
- {kind: 'failed', tenant: 'default', revision: 277666907063167642, pending: 1, due_at: 1736121615000000, state: 'aes1:225d43fa:D85LMYPwbpJBPwr2pOp/BgLIvz6IEa3N7lJ4YuG59c6/90QLaI47T8VPBLltW511JiB7r+OkrXqaL5K5b7jsaJdoMCsow/TWMjWPIF18AUvZAwZHBl5nQHNWAh2d3IgMXKH4sdCksqkNmtb4RStfqzCqzTlmO9F5oPyEVzypQZ8ztg7vy9TdhtCuVJolA4sITzp/UkWC0FiqAqzf5xGJI0mInP9cY0uN2jGdAhSStw4htK3WfW6pXbh6YSx/lq+d5CE5Ljdt3NUqXk8UYxjznBbvpay3lbC3AnEDOee1drexWm12dAV/moB+segI3x5ujcDDIgUfejwUX8NEYICKNtq2vgBkxReOthxYBDhkwzh0ep3lpKN3gDXM3uyDoR4PKYqOEhE5ihXKW7Sk68pGNYoGGS0Qbw4killvFLdQOAb7GUvy5vzlQrPZw1P9UK0wOAsNIok3NCMs1xMzH3ivmiKCxOqoKGw/kRQy6UEalJMiXS2Qs/GG'}
pawl_task:
- {id: '06he3gfcshrif7kjkmkpff3e18', tenant: 'default', instance_id: '06he3gfcq9vaj4uns1mt5qvja8', serial_no: 3, status: 'open', created_at: 1736121600000000, state: 'aes1:225d43fa:D84kCgbdT9h7qobabJSJrz2ExRAXy9EqmVZy/TWCXYnZwruXm+/kVn2VQmCp/S1ZgDTG+g89isDDnZCsVJ4v0ObEnpv82qiVrUkzKrsMgSm59zM8s7kflJpJnD/rifh3AY84mzZLPwVxRB8FjCBGZX7awjw275rzQarR9HiR7T/oOgylTXIj6aOSqGSAei+vc661o2t6hlgfsqZY9VVuAysLuIl7zCN4Vsu1fxZHB3TCRDrEQ+Aq7micttYG3qYZve8cT/Y3CphuHRPeklDBKC538AyxQIB3mD1fTXiwYoY70syrtrLtC8usYIWyrJQmev5zIuSnVdrvZziCaYGTo2yWCRPZDnMwEAaVIhYPAf/pK4TWgFQTFYrCbKjDIP+CY4vw/uqSusHTgOesg79eO4Tjr/8G5fNZII1jYCvpeJT2k6RoMiVYix6c22Q7G3sY7+q/Clw+VnC2JUml7OIa/0mqxOgkLMopAmuuH0BxlBBixc2fsYhdOGrb6w4n2Hpf0lbZsqJVbyNGZ4skWGmrdL093LSsY4NkLIxS5DRkqRGGpcuBXeKw0yF74Rw6nDOWqFxWxYrAPT0NmPn4SWYkPlhQ9fGmBLC+EinGUIuEma08w0xLHKawBF/onvnrM3TYKk1cNYIn0ZQuq2XBVrmYAcHAdgRqjjuMsPcchtV8utzGkFTI/B8goUp7yKQpXKi/UUM2EzXiihn0AMO2iLe+DErmkknMkJOBlK5hdWTRY9+B7fl/5XkdpNutfsQxwKCFZ/mlQzBfO0VRxrOqvTEEBp+U6LOYncY2KvxrjcKFBG4z43d7MtI96VgRF1zqzYnpEL06dX42CoQdrlu2hId5Lch2ttfsril+ZLtT9E7qXYHIPDExA5rtqXI/9Bwp2ew', data: 'aes1:225d43fa:D86q1Vh0ptvBWvFgw2w7/SMhAUwPIPvjADD9MNf2OtA'}
- {id: '06he3gfcshs07ah8c5o5tr7q44', tenant: 'default', instance_id: '06he3gfcqdtk79u360hcv15goc', serial_no: 3, status: 'decided', created_at: 1736121600000000, state: 'aes1:225d43fa:D85JooZbRa0XXB8tgGsPj/GkMb7WT4FPHmmRTJ2vuf52CciLI/Y17PpKm8ddplQYJosCLzfCeP0h2P3pEjbvPNTiGV6bz1pCMeFRf6IAYZ+HrkKoJNJRI7TuwPU7toHQ2dwXVmA7U2YWomWx9AGPuGBVHUW0/gLJA9WNRcmqlaX3ZDRGsVQ1ZdCBcBM8Jm5NiN+APdw0ei765gMY/5ThcwR1ofHC3GP7RXDRVJTJiIJLc3Ml2yKmVmSgaqHGNTFpf9CkiMJTSxDdBqGcBVfHOw4mQA7ODREpdEN9HMDPkb6tVpmdI5e4rpPn0bYuMjm1O9OXidm5KIi70nXjyMplWXxLUSEN5X26Uvp1U1TqRfLc39GkCjhe+iTLyXhaYCTHwKAS124zLQW2qNFI/wheFCovzJtO3ksMfX7x6uO1ZNidPm0jAUNL1d3twWpDwr9fnR2nbRrzdwQjKx4rEsRBD61HCKruTjhJD7+3YwxkUxvwP2/RPeasOKU98ZWjP9cqbkrtIawB7tji5bydcqsh4JCgqL5wu8Vbmf01UtRgp5Zml3VEy0lWhlN2ajb56UJmN7WWByOstfAFf/qkAZD+C4Wt442tq/4WHVu74eqKbpfGThWi8K5GUhnnL5D90tgi3dGUeK7R5HPBwy7UA4BDo/9xULFFzxrrcQFlOS0xpXQievRZyFXuA2aMdz1UJVSoBdCQTbfBMJrocPRonbX+6vnB1CLXd2ck0hHLQETqxWbVWJitwpjYlO4/HmqqtJ813c2NzpSHjIAiXJnW5AWxF8JeYt5Z62ctHoolGdsgEttO398SugLnIR2bmceMNfXpwL7XIL3RjZTwqVPW+KtR7jCR2rpYUHHOke8DfcrpcTCkMhbSzq1w1e9zqy0h9NZKO++54LEKDWHSiIB6l2b1f2ExvoCPGgBjnBBKk7ArWQO+vjk7+7SPvELve5+sGfU9cWuqgjdmSZhJv1ThdGkyF6dg6zAPYL1n1Xzq3QUCI3P0PhvitqcUHzH+8Z2gl4V5hP51oGoPQPBIskoA2rGacpqxkYtMlnakNwZWyIAWBsHSjLdmrY/WGt9ucGfbcBZ0o5RM65UC0N8NNzswwNCoc7Et5QHAxjgaGjEZGtxtzlf/qurSoi7hdFBokGe8fDvTDKQFd0AF5c2rThXnIdveyaU', data: 'aes1:225d43fa:D86dRkWh6SjhhqVT788eXeke3wlzN0+bncKcUeLJjag'}
- {id: '06he3gfcshshn8ul18vhmkc9p4', tenant: 'default', instance_id: '06he3gfcqdql9e3bblktgqc1fc', serial_no: 3, status: 'open', created_at: 1736121600000000, state: 'aes1:225d43fa:D845vrhbpa7uH5SHaLs6rEEmKgELprxMs3AjfarfSzDGEOS6XZ7eemoqxJMSuRBDX7zawUiydEvdfxki8EkDPy9wYrUsBQdZnzVE7uJpOoOgSJCbWRDZAulKVF0UiODjC0jB33vBrcZkrwUOC3l/RpPAc44FVwyg+DaXpuJ/+drj8amXVSctVM4xgwZcHJxMdXvAGGf4Az4KoHFzHuv2i+RJeAcbrAePB8O11A65yo8wbVRvZps0UCaADKnR27omPxghbecSC9f84XULuWcr5V2CIXxNSHpFSvYtQ5gYs+onN8LjxOvUV9DYcwD5+xD5UR19RBHvQWnZTQ9CzjdpuDSasEWVZBM76buD3pH1PazGbzzS6CFyYjVS8QcxcavwYeGM/utkjPGaekadMTUzrbVTLDEB0wLJeNimMaKNOaYaUJaul+AZDFxBVSEW0MH9lzQn7aVU8cZ1Gad2IFeDSqk5IEZC2W/Fe2wRLEQH/7m4eFYdcvcDc2LNpli6FgYv89QGJU491RRJ4Tw05xfktDzhn+pc+Nv5gHK2rseyLkw/MnorsE9GZaCCu5ZL9SlEJ1dzJG9CPeuHJTGyH2hPg32HRO8NOy//gQHBDdZ60/V9Bv+nE3yiWSDpiYeRKhLzjOEyxKE0iSroPF/PzGoTbCjk+jx48ASwjUETilXrrUxZsqjvQYEapVch1AJlp1sUzuPyp6+2sh8FSEBoKMSnN62LsFnUkLLzIM2fKdzgZ9bG7gRii5jTRNefPSdSLf3l2AJ3OlAFqbe0amnaadzw0dGm68HgS/JXThJUSMkYhcZcERXFJXDgaa7nEXAiEWOX8Na1U30a+MccVgPPSXAD/xB0yhpRdB+vtTgblSO6GeC1gqoq+ZehU2eLjbzt5LSFNw', data: 'aes1:225d43fa:D87AFxvrgV03ZIYo4w1iy6TCSf8nvN4HdiZbAVWa8dI'}
- {id: '06he3gfcshsoj52hhsk5blqbm4', tenant: 'default', instance_id: '06he3gfcqhosh9kmqbqh0i08pg', serial_no: 3, status: 'decided', created_at: 1736121600000000, state: 'aes1:225d43fa:D85Rnjs2fxvowAd7vZjgRTyBOmR6MWwpaF/8T7AKO8fhjRn3tmU/HzLCin1DiEjAyFv2IhkatdQGbTxv7TANQQwaBkEyl7TTrrjRJIliL66iPKqNkClRZ9FXDqwFIsXwZtxLAFHWxVnuGZ8AoAApeW2sws9WU8snZjCkE1aLmCIHrNk7nL7zg5qv0Bh+g/SISJ4uq4gHvBXtW/Nicme52GZP6P/Gi/T0bBQIOEJz/P0Oc0nXdXAz/EjuDOAZf5ew+5M6cYpuurM1KMGnqmDYBS4rOdmUr6YFaBBokGzNKWJpW05/I6m1cGOYn0KeKvbIJR1Wppn7rfI404FBsNDJROsiIRsyK+TX8y6MI60i9AsYl0ntY7ZXWtnGNdyPIBudPFYpQmacqVlc2xFjKPUvp68/q7jyaTfUU45LpzRMuIJ67XYD5p3ax0g9HjH8ruLK/Yf7VcmOiPpSsuefJ6gIt6DpvT+GAcBFdf0HjywJZ8tnLUkNNircOgF7nUtLB6NIGMDJ8yddoLM/lm7Owjj4NR7PWTrwy5c22sLtQPFT07hyCYg+uKkfBl8Mu7LXwNy5aRbydYvRpvkjUCpveuXd1xKD/4uPQdb9e4sqpxKoHEp+UjtIZWRZr2gSZ/IjJk1K6mYEvCD5Po/gRlycaaXCLf7Bd85roQmOdeaqDuGUkwWwKpHYnsXky+/kBYGYrEQYwi82m4x+6PMZaCqeHEVnjLkomAER4LsSQuOKG0hIg7+BvZPn03cQvGxoRWsuJuamvZ4QTwibdbA0eHb2Z11YRmo0jgfq7nJ6nS7D+7lJq9OdUUC/e1a/TDr+cfhdEKu6SoUqpHofkrTh4i1F23SmXMEriAmzltpTTgdZ+w39Hs9IVf0lxpn0zwcmVpw9C/W3DHHmB1N9SBWkL0+xClMvdtdobFpvCdtOeUgpulQMA3tdb6ASXxcsjATQaiyOp2IeiTUkFrr3iX+JZAb1LmX4pynuk5oc421g8zeAwpSrYRby4yJn1H/awZa+Bc8hFG3JbIiy+fSevw5IQX5XS+WfyzHIXsVcg9AXCqzFFFLRMMmckB9Oar2dGE63BeCZy5xJJ/HuVfIEZG/nDZXZ3rTa5qvRbpng+E9v5wvDZVtOA/7nUyx5ocEgenZ5pHiVoCbCDRFRxqvLvVu+tw4vQPNZ5w14wQ', data: 'aes1:225d43fa:D857Eha50cqNE/eH/8Enmy3Aaa26N1GwYQnHRsrnyo8'}
pawl_task_list:
- {tenant: 'default', list_name: 'not:user:bob', task_id: '06he3gfcshrif7kjkmkpff3e18'}
- {tenant: 'default', list_name: 'not:user:bob', task_id: '06he3gfcshshn8ul18vhmkc9p4'}
- {tenant: 'default', list_name: 'open', task_id: '06he3gfcshrif7kjkmkpff3e18'}
- {tenant: 'default', list_name: 'open', task_id: '06he3gfcshshn8ul18vhmkc9p4'}
- {tenant: 'default', list_name: 'seat:ann', task_id: '06he3gfcshrif7kjkmkpff3e18'}
- {tenant: 'default', list_name: 'seat:ann', task_id: '06he3gfcshshn8ul18vhmkc9p4'}
- {tenant: 'default', list_name: 'user:ann', task_id: '06he3gfcshrif7kjkmkpff3e18'}
- {tenant: 'default', list_name: 'user:ann', task_id: '06he3gfcshshn8ul18vhmkc9p4'}
pawl_unplaced: []
pawl_wait:
- {tenant: 'default', name: 'paid', event_key: 'awaiting', instance_id: '06he3gfcpprul5ugvoj6vcl3c8', visit: 3, grants: 0}
- {tenant: 'default', name: 'paid', event_key: 'awaiting', instance_id: '06he3gfcptqstcd14bs4nfj88s', visit: 3, grants: 0}
- {tenant: 'default', name: 'paid', event_key: 'event-in-mail', instance_id: '06he3gfcq5rrj9d67bqhdfd6h8', visit: 3, grants: 0}
- {tenant: 'default', name: 'paid', event_key: 'event-in-mail', instance_id: '06he3gfcq9qgr0q6g98963ll2o', visit: 3, grants: 0}
- {tenant: 'default', name: 'paid', event_key: 'timing-out', instance_id: '06he3gfcq1p7b6lb9sehgg1ebc', visit: 3, grants: 0}
- {tenant: 'default', name: 'paid', event_key: 'timing-out', instance_id: '06he3gfcq1usb41d8n7adc3i8g', visit: 3, grants: 0}
- {tenant: 'default', name: 'turn:file-turn', event_key: 'account', instance_id: '06he3gfcqlul58skg8ml7vrj1o', visit: 1, grants: 1}
- {tenant: 'default', name: 'turn:file-turn', event_key: 'account', instance_id: '06he3gfd4dvcb5v3ctniodkk70', visit: 1, grants: 0}
- {tenant: 'default', name: 'turn:file-turn', event_key: 'account', instance_id: '06he3gfhadoo537u4trosjlo08', visit: 1, grants: 0}
- {tenant: 'default', name: 'turn:go-turn', event_key: 'account', instance_id: '06he3gfcqlq9p9ib34d2uie1t4', visit: 1, grants: 1}
- {tenant: 'default', name: 'turn:go-turn', event_key: 'account', instance_id: '06he3gfd4drh56mjp2vaftr8d0', visit: 1, grants: 0}
- {tenant: 'default', name: 'turn:go-turn', event_key: 'account', instance_id: '06he3gfha5un1b3ehgm7egcma8', visit: 1, grants: 0}
pawl_worker:
- {tenant: 'default', node: 'remote', user_name: 'worker', worker_name: '', seen_at: 1736121600000000, expires_at: 1736121720000000}
