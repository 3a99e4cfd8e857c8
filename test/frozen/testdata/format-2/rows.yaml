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
pawl_data_key: []
pawl_downstream: []
pawl_downstream_job: []
pawl_engine:
- {id: '06he3gfd55oldcipaggcedm37o', host: 'vm:25411', shapes: '["1dfc9b2e58a57c92","2510dbed5387c715","25e9c0b5c3477dd4","2c57b388e652f3be","3344ae9d0b4e3bd9","35c1419e4e717716","38c6a7fc2d8dac14","40f4d3aa67e640ec","4283ce51d9c2b22e","51b39666c47cec62","55c39d830a44db7a","6400df0227562ea7","6665a0bddf40ca1b","6856b9fa4b190c69","791991e4c345df48","7c222075884617b7","81e9f97ca5e3019e","8896363f78a02326","8a15a8de4cc9166d","8b14bc593ddd4e38","8b51ea8abd6cb6bc","916d7e3006baafdf","b27746024807c9d0","bb895111d7ecc58b","c01e15f08a55ca19","c5cc69cdeec64e00","c69fcde75e9ee8dc","cb22750cb2626e18","dcf3d1ac3f57473d","e241ed8fadb655c3","f495532a3451b526","fb81d2859769f577","indexes:35c1419e4e717716:9b21be51419d32f6","indexes:6665a0bddf40ca1b:8e418a087065a033"]', started_at: 1799083912489000, expires_at: 1736121600000000, renewals: 0, breakers: '[]'}
pawl_engine_detail:
- {engine_id: '06he3gfd55oldcipaggcedm37o', schema_version: 2, key_name: ''}
pawl_event:
- {id: '06he3gfcppv832sumb5j2bft94', tenant: 'default', name: 'paid', event_key: 'awaiting', sender_id: 'one', number: 1, fresh: 0, sent_at: 1736121600000000, data: '{"item":"one"}'}
- {id: '06he3gfcq1s6n2h24o1jf9a3fs', tenant: 'default', name: 'paid', event_key: 'timing-out', sender_id: 'one', number: 1, fresh: 0, sent_at: 1736121600000000, data: '{"item":"one"}'}
- {id: '06he3gfcq5vbv6k1esr8ktcmqk', tenant: 'default', name: 'paid', event_key: 'event-in-mail', sender_id: 'one', number: 1, fresh: 0, sent_at: 1736121600000000, data: '{"item":"one"}'}
- {id: '06he3gfh8drtpdtr2fumsaq834', tenant: 'default', name: 'paid', event_key: 'event-in-mail', sender_id: 'two', number: null, fresh: 1, sent_at: 1736121600000000, data: '{"item":"two"}'}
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
- {instance_id: '06he3gfcodomhdn2uc6d34ti08', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 26, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcodomhdn2uc6d34ti08', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'second', attempt: 1, micros: 2, error_code: '', error_message: '', detail: '{"input":{},"changed":{"second":"hour 0"}}'}
- {instance_id: '06he3gfcohrol1mfdmdpkr061s', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 62, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcohrol1mfdmdpkr061s', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'second', attempt: 1, micros: 22, error_code: '', error_message: '', detail: '{"input":{},"changed":{"second":"hour 0"}}'}
- {instance_id: '06he3gfcoposdbcaisk84rk1j0', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 75, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcoposdbcaisk84rk1j0', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'second', attempt: 1, micros: 6, error_code: 'error', error_message: 'the bank is down', detail: '{"input":{},"effect":"in_doubt"}'}
- {instance_id: '06he3gfcoprlp5t9i3g1gifdko', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcoprlp5t9i3g1gifdko', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'second', attempt: 1, micros: 3, error_code: 'error', error_message: 'the bank is down', detail: '{"input":{},"effect":"in_doubt"}'}
- {instance_id: '06he3gfcopvj1aidefg63agen8', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 3, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcopvj1aidefg63agen8', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'second', attempt: 1, micros: 6, error_code: 'error', error_message: 'the bank is down', detail: '{"input":{},"effect":"in_doubt"}'}
- {instance_id: '06he3gfcots8t3uqidr4ipv8ts', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcots8t3uqidr4ipv8ts', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'second', attempt: 1, micros: 4, error_code: 'error', error_message: 'the bank is down', detail: '{"input":{},"effect":"in_doubt"}'}
- {instance_id: '06he3gfcp1oep14jvhnmc8rlco', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcp1oep14jvhnmc8rlco', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'second', attempt: 1, micros: 4, error_code: 'error', error_message: 'the account is closed', detail: '{"input":{},"effect":"in_doubt"}'}
- {instance_id: '06he3gfcp1oep14jvhnmc8rlco', seq: 3, recorded_at: 1736121600000000, kind: 'parked', step: 'second', attempt: 1, micros: 0, error_code: 'error', error_message: 'the account is closed', detail: null}
- {instance_id: '06he3gfcp1rmdegq9qr5mo673c', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcp1rmdegq9qr5mo673c', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'second', attempt: 1, micros: 3, error_code: 'error', error_message: 'the account is closed', detail: '{"input":{},"effect":"in_doubt"}'}
- {instance_id: '06he3gfcp1rmdegq9qr5mo673c', seq: 3, recorded_at: 1736121600000000, kind: 'parked', step: 'second', attempt: 1, micros: 0, error_code: 'error', error_message: 'the account is closed', detail: null}
- {instance_id: '06he3gfcp1ug3789vj61tmmfus', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 3, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcp1ug3789vj61tmmfus', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'second', attempt: 1, micros: 3, error_code: 'error', error_message: 'the account is closed', detail: '{"input":{},"effect":"in_doubt"}'}
- {instance_id: '06he3gfcp1ug3789vj61tmmfus', seq: 3, recorded_at: 1736121600000000, kind: 'parked', step: 'second', attempt: 1, micros: 0, error_code: 'error', error_message: 'the account is closed', detail: null}
- {instance_id: '06he3gfcp5patabrur8vcq9af0', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcp5patabrur8vcq9af0', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'second', attempt: 1, micros: 5, error_code: 'error', error_message: 'the account is closed', detail: '{"input":{},"effect":"in_doubt"}'}
- {instance_id: '06he3gfcp5patabrur8vcq9af0', seq: 3, recorded_at: 1736121600000000, kind: 'parked', step: 'second', attempt: 1, micros: 0, error_code: 'error', error_message: 'the account is closed', detail: null}
- {instance_id: '06he3gfcp9r655uu96clf70nv8', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 59, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcpdrh9e05b0jve6gft8', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 28, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcphpbl72cfcdm22m3s4', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcphsr1ddgj54tqkim5c', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 6, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcphvbl7al7hh3oa5gjk', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcphvbl7al7hh3oa5gjk', seq: 2, recorded_at: 1736121600000000, kind: 'repair', step: 'sleep:2', attempt: 0, micros: 0, error_code: '', error_message: '', detail: '{"repair":"pause","by":"ann","plan":"i18g68jjtif5pfog","repair_id":"06he3gfd3tu7dfbakivv9d45lo"}'}
- {instance_id: '06he3gfcplqjfa4p7n75dp1fns', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcplqjfa4p7n75dp1fns', seq: 2, recorded_at: 1736121600000000, kind: 'repair', step: 'sleep:2', attempt: 0, micros: 0, error_code: '', error_message: '', detail: '{"repair":"pause","by":"ann","plan":"h30dp4ctjm59mnj2","repair_id":"06he3gfd45r3j5197dgovc12n4"}'}
- {instance_id: '06he3gfcpltnh0drug0d9614cc', seq: 1, recorded_at: 1736121600000000, kind: 'poll', step: 'first', attempt: 1, micros: 3, error_code: '', error_message: '', detail: '{"input":{}}'}
- {instance_id: '06he3gfcppp1n9pgi9molim5c4', seq: 1, recorded_at: 1736121600000000, kind: 'poll', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{}}'}
- {instance_id: '06he3gfcpprul5ugvoj6vcl3c8', seq: 1, recorded_at: 1736121600000000, kind: 'step', step: 'deposit', attempt: 0, micros: 0, error_code: '', error_message: '', detail: '{"changed":{"first":"one"}}'}
- {instance_id: '06he3gfcptqstcd14bs4nfj88s', seq: 1, recorded_at: 1736121600000000, kind: 'step', step: 'deposit', attempt: 0, micros: 0, error_code: '', error_message: '', detail: '{"changed":{"first":"one"}}'}
- {instance_id: '06he3gfcq1p7b6lb9sehgg1ebc', seq: 1, recorded_at: 1736121600000000, kind: 'step', step: 'deposit', attempt: 0, micros: 0, error_code: '', error_message: '', detail: '{"changed":{"first":"one"}}'}
- {instance_id: '06he3gfcq1usb41d8n7adc3i8g', seq: 1, recorded_at: 1736121600000000, kind: 'step', step: 'deposit', attempt: 0, micros: 0, error_code: '', error_message: '', detail: '{"changed":{"first":"one"}}'}
- {instance_id: '06he3gfcq5rrj9d67bqhdfd6h8', seq: 1, recorded_at: 1736121600000000, kind: 'step', step: 'deposit', attempt: 0, micros: 0, error_code: '', error_message: '', detail: '{"changed":{"first":"one"}}'}
- {instance_id: '06he3gfcq9qgr0q6g98963ll2o', seq: 1, recorded_at: 1736121600000000, kind: 'step', step: 'deposit', attempt: 0, micros: 0, error_code: '', error_message: '', detail: '{"changed":{"first":"one"}}'}
- {instance_id: '06he3gfcq9vaj4uns1mt5qvja8', seq: 1, recorded_at: 1736121600000000, kind: 'task', step: 'approve', attempt: 0, micros: 0, error_code: '', error_message: '', detail: '{"input":{"event":"opened","to":["user:ann","user:bob"]}}'}
- {instance_id: '06he3gfcqdql9e3bblktgqc1fc', seq: 1, recorded_at: 1736121600000000, kind: 'task', step: 'approve', attempt: 0, micros: 0, error_code: '', error_message: '', detail: '{"input":{"event":"opened","to":["user:ann","user:bob"]}}'}
- {instance_id: '06he3gfcqdtk79u360hcv15goc', seq: 1, recorded_at: 1736121600000000, kind: 'task', step: 'approve', attempt: 0, micros: 0, error_code: '', error_message: '', detail: '{"input":{"event":"opened","to":["user:ann","user:bob"]}}'}
- {instance_id: '06he3gfcqhosh9kmqbqh0i08pg', seq: 1, recorded_at: 1736121600000000, kind: 'task', step: 'approve', attempt: 0, micros: 0, error_code: '', error_message: '', detail: '{"input":{"event":"opened","to":["user:ann","user:bob"]}}'}
- {instance_id: '06he3gfcqhrbt4eipmqdamai40', seq: 1, recorded_at: 1736121600000000, kind: 'child', step: 'run', attempt: 0, micros: 0, error_code: '', error_message: '', detail: '{"child":"go-sleep/child"}'}
- {instance_id: '06he3gfcqhurp93b5r59n1rlds', seq: 1, recorded_at: 1736121600000000, kind: 'child', step: 'run', attempt: 0, micros: 0, error_code: '', error_message: '', detail: '{"child":"file-sleep/child"}'}
- {instance_id: '06he3gfcqlq9p9ib34d2uie1t4', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcqlul58skg8ml7vrj1o', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 46, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcqpq2fcg94spim905no', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'debit', attempt: 1, micros: 3, error_code: '', error_message: '', detail: '{"input":{}}'}
- {instance_id: '06he3gfcqpq2fcg94spim905no', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'reserve', attempt: 1, micros: 2, error_code: '', error_message: '', detail: '{"input":{}}'}
- {instance_id: '06he3gfcqpq2fcg94spim905no', seq: 3, recorded_at: 1736121600000000, kind: 'raised', step: 'fail:6', attempt: 0, micros: 0, error_code: 'declined', error_message: '', detail: null}
- {instance_id: '06he3gfcqpq2fcg94spim905no', seq: 4, recorded_at: 1736121600000000, kind: 'attempt', step: 'release', attempt: 1, micros: 6, error_code: '', error_message: '', detail: '{"input":{},"undo":true}'}
- {instance_id: '06he3gfcqpq2fcg94spim905no', seq: 5, recorded_at: 1736121600000000, kind: 'undone', step: 'reserve', attempt: 0, micros: 0, error_code: '', error_message: '', detail: '{"undone":{"first":2,"last":2}}'}
- {instance_id: '06he3gfcqpq2fcg94spim905no', seq: 6, recorded_at: 1736121600000000, kind: 'attempt', step: 'credit', attempt: 1, micros: 10, error_code: 'error', error_message: 'the bank is down', detail: '{"input":{},"undo":true,"effect":"in_doubt"}'}
- {instance_id: '06he3gfcqpsrh07cslqd8j1c58', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'debit', attempt: 1, micros: 10, error_code: '', error_message: '', detail: '{"input":{}}'}
- {instance_id: '06he3gfcqpsrh07cslqd8j1c58', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'reserve', attempt: 1, micros: 6, error_code: '', error_message: '', detail: '{"input":{}}'}
- {instance_id: '06he3gfcqpsrh07cslqd8j1c58', seq: 3, recorded_at: 1736121600000000, kind: 'raised', step: 'fail:6', attempt: 0, micros: 0, error_code: 'declined', error_message: '', detail: null}
- {instance_id: '06he3gfcqpsrh07cslqd8j1c58', seq: 4, recorded_at: 1736121600000000, kind: 'attempt', step: 'release', attempt: 1, micros: 27, error_code: '', error_message: '', detail: '{"input":{},"undo":true}'}
- {instance_id: '06he3gfcqpsrh07cslqd8j1c58', seq: 5, recorded_at: 1736121600000000, kind: 'undone', step: 'reserve', attempt: 0, micros: 0, error_code: '', error_message: '', detail: '{"undone":{"first":2,"last":2}}'}
- {instance_id: '06he3gfcqpsrh07cslqd8j1c58', seq: 6, recorded_at: 1736121600000000, kind: 'attempt', step: 'credit', attempt: 1, micros: 29, error_code: 'error', error_message: 'the bank is down', detail: '{"input":{},"undo":true,"effect":"in_doubt"}'}
- {instance_id: '06he3gfcqto3d43vj6hvjrt4ps', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcqto3d43vj6hvjrt4ps', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'third', attempt: 1, micros: 8, error_code: 'error', error_message: 'the bank is down', detail: '{"input":{},"effect":"in_doubt"}'}
- {instance_id: '06he3gfcqtqvp7rdmk2mvm964s', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 5, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcqtqvp7rdmk2mvm964s', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'third', attempt: 1, micros: 9, error_code: 'error', error_message: 'the bank is down', detail: '{"input":{},"effect":"in_doubt"}'}
- {instance_id: '06he3gfcqttrhbv89fck6bqcgs', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 5, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcr1ouja2uk5ced3lnug', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 5, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: '{"input":{"item":"0 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"0 ------------------------------------------------------------"},"index":[0]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{"item":"1 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"1 ------------------------------------------------------------"},"index":[1]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 3, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 8, error_code: '', error_message: '', detail: '{"input":{"item":"2 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"2 ------------------------------------------------------------"},"index":[2]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 4, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 10, error_code: '', error_message: '', detail: '{"input":{"item":"3 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"3 ------------------------------------------------------------"},"index":[3]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 5, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 8, error_code: '', error_message: '', detail: '{"input":{"item":"4 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"4 ------------------------------------------------------------"},"index":[4]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 6, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 8, error_code: '', error_message: '', detail: '{"input":{"item":"5 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"5 ------------------------------------------------------------"},"index":[5]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 7, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 208, error_code: '', error_message: '', detail: '{"input":{"item":"6 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"6 ------------------------------------------------------------"},"index":[6]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 8, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{"item":"7 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"7 ------------------------------------------------------------"},"index":[7]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 9, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{"item":"8 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"8 ------------------------------------------------------------"},"index":[8]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 10, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 3, error_code: '', error_message: '', detail: '{"input":{"item":"9 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"9 ------------------------------------------------------------"},"index":[9]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 11, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 7, error_code: '', error_message: '', detail: '{"input":{"item":"10 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"10 ------------------------------------------------------------"},"index":[10]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 12, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{"item":"11 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"11 ------------------------------------------------------------"},"index":[11]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 13, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{"item":"12 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"12 ------------------------------------------------------------"},"index":[12]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 14, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{"item":"13 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"13 ------------------------------------------------------------"},"index":[13]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 15, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 5, error_code: '', error_message: '', detail: '{"input":{"item":"14 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"14 ------------------------------------------------------------"},"index":[14]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 16, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{"item":"15 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"15 ------------------------------------------------------------"},"index":[15]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 17, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 5, error_code: '', error_message: '', detail: '{"input":{"item":"16 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"16 ------------------------------------------------------------"},"index":[16]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 18, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{"item":"17 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"17 ------------------------------------------------------------"},"index":[17]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 19, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 3, error_code: '', error_message: '', detail: '{"input":{"item":"18 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"18 ------------------------------------------------------------"},"index":[18]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 20, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{"item":"19 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"19 ------------------------------------------------------------"},"index":[19]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 21, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 12, error_code: '', error_message: '', detail: '{"input":{"item":"20 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"20 ------------------------------------------------------------"},"index":[20]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 22, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 3, error_code: '', error_message: '', detail: '{"input":{"item":"21 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"21 ------------------------------------------------------------"},"index":[21]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 23, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{"item":"22 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"22 ------------------------------------------------------------"},"index":[22]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 24, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 3, error_code: '', error_message: '', detail: '{"input":{"item":"23 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"23 ------------------------------------------------------------"},"index":[23]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 25, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{"item":"24 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"24 ------------------------------------------------------------"},"index":[24]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 26, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{"item":"25 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"25 ------------------------------------------------------------"},"index":[25]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 27, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{"item":"26 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"26 ------------------------------------------------------------"},"index":[26]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 28, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{"item":"27 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"27 ------------------------------------------------------------"},"index":[27]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 29, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{"item":"28 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"28 ------------------------------------------------------------"},"index":[28]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 30, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{"item":"29 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"29 ------------------------------------------------------------"},"index":[29]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 31, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{"item":"30 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"30 ------------------------------------------------------------"},"index":[30]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 32, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{"item":"31 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"31 ------------------------------------------------------------"},"index":[31]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 33, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{"item":"32 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"32 ------------------------------------------------------------"},"index":[32]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 34, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{"item":"33 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"33 ------------------------------------------------------------"},"index":[33]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 35, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 7, error_code: '', error_message: '', detail: '{"input":{"item":"34 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"34 ------------------------------------------------------------"},"index":[34]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 36, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 5, error_code: '', error_message: '', detail: '{"input":{"item":"35 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"35 ------------------------------------------------------------"},"index":[35]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 37, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 4, error_code: '', error_message: '', detail: '{"input":{"item":"36 ------------------------------------------------------------"},"item":{"first":"hour 0","item":"36 ------------------------------------------------------------"},"index":[36]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', seq: 38, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 16, error_code: 'error', error_message: 'the bank is down', detail: '{"input":{"item":"37 ------------------------------------------------------------"},"index":[37],"effect":"in_doubt"}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 11, error_code: '', error_message: '', detail: '{"input":{"item":"0 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[0]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 2, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 19, error_code: '', error_message: '', detail: '{"input":{"item":"1 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[1]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 3, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 14, error_code: '', error_message: '', detail: '{"input":{"item":"2 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[2]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 4, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 23, error_code: '', error_message: '', detail: '{"input":{"item":"3 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[3]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 5, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 22, error_code: '', error_message: '', detail: '{"input":{"item":"4 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[4]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 6, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 20, error_code: '', error_message: '', detail: '{"input":{"item":"5 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[5]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 7, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 21, error_code: '', error_message: '', detail: '{"input":{"item":"6 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[6]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 8, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 14, error_code: '', error_message: '', detail: '{"input":{"item":"7 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[7]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 9, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 12, error_code: '', error_message: '', detail: '{"input":{"item":"8 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[8]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 10, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 36, error_code: '', error_message: '', detail: '{"input":{"item":"9 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[9]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 11, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 18, error_code: '', error_message: '', detail: '{"input":{"item":"10 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[10]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 12, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: '{"input":{"item":"11 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[11]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 13, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 14, error_code: '', error_message: '', detail: '{"input":{"item":"12 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[12]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 14, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: '{"input":{"item":"13 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[13]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 15, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 16, error_code: '', error_message: '', detail: '{"input":{"item":"14 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[14]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 16, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 11, error_code: '', error_message: '', detail: '{"input":{"item":"15 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[15]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 17, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 15, error_code: '', error_message: '', detail: '{"input":{"item":"16 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[16]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 18, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 11, error_code: '', error_message: '', detail: '{"input":{"item":"17 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[17]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 19, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 12, error_code: '', error_message: '', detail: '{"input":{"item":"18 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[18]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 20, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 12, error_code: '', error_message: '', detail: '{"input":{"item":"19 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[19]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 21, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 14, error_code: '', error_message: '', detail: '{"input":{"item":"20 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[20]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 22, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 11, error_code: '', error_message: '', detail: '{"input":{"item":"21 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[21]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 23, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 15, error_code: '', error_message: '', detail: '{"input":{"item":"22 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[22]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 24, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 11, error_code: '', error_message: '', detail: '{"input":{"item":"23 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[23]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 25, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: '{"input":{"item":"24 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[24]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 26, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: '{"input":{"item":"25 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[25]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 27, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: '{"input":{"item":"26 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[26]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 28, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: '{"input":{"item":"27 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[27]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 29, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: '{"input":{"item":"28 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[28]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 30, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 20, error_code: '', error_message: '', detail: '{"input":{"item":"29 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[29]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 31, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: '{"input":{"item":"30 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[30]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 32, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: '{"input":{"item":"31 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[31]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 33, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 15, error_code: '', error_message: '', detail: '{"input":{"item":"32 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[32]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 34, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: '{"input":{"item":"33 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[33]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 35, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 46, error_code: '', error_message: '', detail: '{"input":{"item":"34 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[34]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 36, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: '{"input":{"item":"35 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[35]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 37, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: '{"input":{"item":"36 ------------------------------------------------------------"},"item":{"first":"hour 0"},"index":[36]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', seq: 38, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 20, error_code: 'error', error_message: 'the bank is down', detail: '{"input":{"item":"37 ------------------------------------------------------------"},"index":[37],"effect":"in_doubt"}'}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', seq: 2, recorded_at: 1736121600000000, kind: 'step', step: 'set:2', attempt: 0, micros: 0, error_code: '', error_message: '', detail: "{\"changed\":{\"items\":\"(9903 bytes, not kept)\"},\"was\":{\"items\":\"(5991 bytes, not kept)\"},\"spliced\":{\"items\":[{\"at\":80,\"length\":81,\"removed\":[],\"added\":[{\"item\":\"Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. \"}]}]}}"}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', seq: 3, recorded_at: 1736121600000000, kind: 'attempt', step: 'third', attempt: 1, micros: 6, error_code: '', error_message: '', detail: '{"input":{},"changed":{"third":"hour 0"}}'}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', seq: 4, recorded_at: 1736121600000000, kind: 'step', step: 'set:4', attempt: 0, micros: 0, error_code: '', error_message: '', detail: "{\"changed\":{\"items\":\"(13815 bytes, not kept)\"},\"was\":{\"items\":\"(9903 bytes, not kept)\"},\"spliced\":{\"items\":[{\"length\":82,\"removed\":[],\"added\":[{\"item\":\"Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. \"}]}]}}"}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 5, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', seq: 2, recorded_at: 1736121600000000, kind: 'step', step: 'set:2', attempt: 0, micros: 0, error_code: '', error_message: '', detail: "{\"changed\":{\"items\":\"(9903 bytes, not kept)\"},\"was\":{\"items\":\"(5991 bytes, not kept)\"},\"spliced\":{\"items\":[{\"at\":80,\"length\":81,\"removed\":[],\"added\":[{\"item\":\"Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. \"}]}]}}"}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', seq: 3, recorded_at: 1736121600000000, kind: 'attempt', step: 'third', attempt: 1, micros: 14, error_code: '', error_message: '', detail: '{"input":{},"changed":{"third":"hour 0"}}'}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', seq: 4, recorded_at: 1736121600000000, kind: 'step', step: 'set:4', attempt: 0, micros: 0, error_code: '', error_message: '', detail: "{\"changed\":{\"items\":\"(13815 bytes, not kept)\"},\"was\":{\"items\":\"(9903 bytes, not kept)\"},\"spliced\":{\"items\":[{\"length\":82,\"removed\":[],\"added\":[{\"item\":\"Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. \"}]}]}}"}
- {instance_id: '06he3gfcr9vdj2g3ga3dqdrrf4', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: '{"input":{"item":"A-1"},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcrdrq32223bujlcptsg', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 5, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfcs5qov3qqrfaubv04rs', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 2, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfct1ts59ee6gfbshbmvo', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 3, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfd51phn0au3vsaj9mf78', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 19, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfd5dqlf4js7uhpt8mkp4', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 17, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfd5hpqr5qmpfcdgrvo38', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
- {instance_id: '06he3gfd5lo7t8p02sgteuoat8', seq: 1, recorded_at: 1736121600000000, kind: 'attempt', step: 'first', attempt: 1, micros: 13, error_code: '', error_message: '', detail: '{"input":{},"changed":{"first":"hour 0"}}'}
pawl_index:
- {id: '06he3gfcr9vdj2g3ga3dqdrrf4', name: 'item', tenant: 'default', match_key: 'A-1', created_at: 1736121600000000, is_sensitive: 0, shown: '"A-1"'}
- {id: '06he3gfcrdrq32223bujlcptsg', name: 'item', tenant: 'default', match_key: 'A-1', created_at: 1736121600000000, is_sensitive: 0, shown: '"A-1"'}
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
  state: '{"n":2,"h":1,"k":"UB4RHYE5","o":{"s":"failed","id":"fail:1","error":{"code":"declined","step":"fail:1"},"x":"none"}}'
  data: '{}'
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
  state: '{"n":2,"notice":"failed","k":"UB4RHYE5","o":{"s":"succeeded","id":"end:1","x":"none"}}'
  data: '{"count":1,"first_at":"2025-01-06T00:00:00Z","groups":[{"flow":"doomed","node":"fail:1","code":"declined","count":1,"new":true,"message":"","instances":[{"id":"06he3gfcklt3f31rtlucju9etc","biz_id":"told"}]}],"kind":"failed","last_at":"2025-01-06T00:00:00Z","others":0,"summary":"1 instance failed since the last alert: told at doomed/fail:1 (declined)","tenant":"default"}'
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
  state: '{"n":2,"notice":"ended","k":"UB4RHYE5","o":{"s":"succeeded","id":"end:1","x":"none"}}'
  data: '{"biz_id":"told","created_at":"2025-01-06T00:00:00Z","current_node":"fail:1","data":{},"error_code":"declined","error_message":"","flow":"doomed","id":"06he3gfcklt3f31rtlucju9etc","kind":"ended","parent_id":"","status":"failed","tenant":"default","updated_at":"2025-01-06T00:00:00Z","version":1}'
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
  state: '{"n":2,"h":1,"k":"UB4RHYE5","o":{"s":"failed","id":"fail:1","error":{"code":"declined","step":"fail:1"},"x":"none"}}'
  data: '{}'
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
  state: '{"n":2,"notice":"ended","k":"UB4RHYE5","o":{"s":"succeeded","id":"end:1","x":"none"}}'
  data: '{"biz_id":"tallied","created_at":"2025-01-06T00:00:00Z","current_node":"fail:1","data":{},"error_code":"declined","error_message":"","flow":"doomed","id":"06he3gfcmhpbh1ban867l87v0s","kind":"ended","parent_id":"","status":"failed","tenant":"default","updated_at":"2025-01-06T00:00:00Z","version":1}'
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
  state: '{"n":3,"h":2,"k":"UB4RHYE5","o":{"s":"succeeded","id":"second","x":"done"}}'
  data: '{"first":"hour 0","second":"hour 0"}'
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
  state: '{"n":3,"h":2,"k":"UB4RHYE5","o":{"s":"succeeded","id":"second","x":"done"}}'
  data: '{"first":"hour 0","second":"hour 0"}'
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
  state: '{"n":1,"f":{"v":1,"r":1,"s":"waiting","wake":1736136000000000},"k":"UB4RHYE5"}'
  data: '{}'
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
  state: '{"n":1,"f":{"v":1,"r":1,"s":"waiting","wake":1736136000000000},"k":"UB4RHYE5"}'
  data: '{}'
- id: '06he3gfcoposdbcaisk84rk1j0'
  tenant: 'default'
  flow: 'go-line'
  version: 1
  biz_id: 'retrying'
  status: 'retrying'
  current_node: 'second'
  retry_times: 1
  error_code: 'error'
  error_message: 'the bank is down'
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '1dfc9b2e58a57c92'
  parent_id: null
  owner: null
  revision: 1124182531478116840
  crashes: 0
  has_parts: 0
  state: '{"n":3,"h":2,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"second","v":3,"p":1,"s":"retrying","wake":1736128800000000,"k":2,"t":1736121600000000,"attempts":1,"error":{"code":"error","message":"the bank is down","step":"second"},"x":"in_doubt","unknown":true}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
- id: '06he3gfcoprlp5t9i3g1gifdko'
  tenant: 'default'
  flow: 'file-line'
  version: 1
  biz_id: 'retrying'
  status: 'retrying'
  current_node: 'second'
  retry_times: 1
  error_code: 'error'
  error_message: 'the bank is down'
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '2c57b388e652f3be'
  parent_id: null
  owner: null
  revision: 7006775529125169031
  crashes: 0
  has_parts: 0
  state: '{"n":3,"h":2,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"second","v":3,"p":1,"s":"retrying","wake":1736128800000000,"k":2,"t":1736121600000000,"attempts":1,"error":{"code":"error","message":"the bank is down","step":"second"},"x":"in_doubt","unknown":true}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
- id: '06he3gfcopvj1aidefg63agen8'
  tenant: 'default'
  flow: 'go-line'
  version: 1
  biz_id: 'large'
  status: 'retrying'
  current_node: 'second'
  retry_times: 1
  error_code: 'error'
  error_message: 'the bank is down'
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '1dfc9b2e58a57c92'
  parent_id: null
  owner: null
  revision: 9020662378424446555
  crashes: 0
  has_parts: 1
  state: '{"n":3,"h":2,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"second","v":3,"p":1,"s":"retrying","wake":1736128800000000,"k":2,"t":1736121600000000,"attempts":1,"error":{"code":"error","message":"the bank is down","step":"second"},"x":"in_doubt","unknown":true}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
- id: '06he3gfcots8t3uqidr4ipv8ts'
  tenant: 'default'
  flow: 'file-line'
  version: 1
  biz_id: 'large'
  status: 'retrying'
  current_node: 'second'
  retry_times: 1
  error_code: 'error'
  error_message: 'the bank is down'
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '2c57b388e652f3be'
  parent_id: null
  owner: null
  revision: 7953855444606140990
  crashes: 0
  has_parts: 1
  state: '{"n":3,"h":2,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"second","v":3,"p":1,"s":"retrying","wake":1736128800000000,"k":2,"t":1736121600000000,"attempts":1,"error":{"code":"error","message":"the bank is down","step":"second"},"x":"in_doubt","unknown":true}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
- id: '06he3gfcp1oep14jvhnmc8rlco'
  tenant: 'default'
  flow: 'go-line'
  version: 1
  biz_id: 'parked'
  status: 'manual'
  current_node: 'second'
  retry_times: 1
  error_code: 'error'
  error_message: 'the account is closed'
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '1dfc9b2e58a57c92'
  parent_id: null
  owner: null
  revision: 7059392343305106840
  crashes: 0
  has_parts: 0
  state: '{"n":3,"h":3,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"second","v":3,"p":1,"s":"manual","k":2,"t":1736121600000000,"attempts":1,"error":{"code":"error","message":"the account is closed","step":"second"},"x":"in_doubt","unknown":true}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
- id: '06he3gfcp1rmdegq9qr5mo673c'
  tenant: 'default'
  flow: 'file-line'
  version: 1
  biz_id: 'parked'
  status: 'manual'
  current_node: 'second'
  retry_times: 1
  error_code: 'error'
  error_message: 'the account is closed'
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '2c57b388e652f3be'
  parent_id: null
  owner: null
  revision: 2984709408418536986
  crashes: 0
  has_parts: 0
  state: '{"n":3,"h":3,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"second","v":3,"p":1,"s":"manual","k":2,"t":1736121600000000,"attempts":1,"error":{"code":"error","message":"the account is closed","step":"second"},"x":"in_doubt","unknown":true}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
- id: '06he3gfcp1ug3789vj61tmmfus'
  tenant: 'default'
  flow: 'go-line'
  version: 1
  biz_id: 'bulk-repair'
  status: 'manual'
  current_node: 'second'
  retry_times: 1
  error_code: 'error'
  error_message: 'the account is closed'
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '1dfc9b2e58a57c92'
  parent_id: null
  owner: null
  revision: 9131408784935262262
  crashes: 0
  has_parts: 0
  state: '{"n":3,"h":3,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"second","v":3,"p":1,"s":"manual","k":2,"t":1736121600000000,"attempts":1,"error":{"code":"error","message":"the account is closed","step":"second"},"x":"in_doubt","unknown":true}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
- id: '06he3gfcp5patabrur8vcq9af0'
  tenant: 'default'
  flow: 'file-line'
  version: 1
  biz_id: 'bulk-repair'
  status: 'manual'
  current_node: 'second'
  retry_times: 1
  error_code: 'error'
  error_message: 'the account is closed'
  next_run_at: null
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '2c57b388e652f3be'
  parent_id: null
  owner: null
  revision: 1183664484393062708
  crashes: 0
  has_parts: 0
  state: '{"n":3,"h":3,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"second","v":3,"p":1,"s":"manual","k":2,"t":1736121600000000,"attempts":1,"error":{"code":"error","message":"the account is closed","step":"second"},"x":"in_doubt","unknown":true}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"second","v":3,"s":"pending","k":2}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"second","v":3,"s":"pending","k":2}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"sleep:2","v":3,"p":1,"s":"waiting","wake":1736132400000000,"k":2}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"sleep:2","v":3,"p":1,"s":"waiting","wake":1736132400000000,"k":2}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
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
  state: '{"n":3,"h":2,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"sleep:2","v":3,"p":1,"s":"waiting","wake":1736132400000000,"k":2}]},"paused":true,"repairs":1,"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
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
  state: '{"n":3,"h":2,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"sleep:2","v":3,"p":1,"s":"waiting","wake":1736132400000000,"k":2}]},"paused":true,"repairs":1,"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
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
  state: '{"n":2,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":1,"c":[{"id":"first","v":2,"p":2,"s":"waiting","wake":1736128800000000,"deadline":1736208000000000,"k":1,"t":1736121600000000,"x":"done"}]},"k":"UB4RHYE5"}'
  data: '{}'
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
  state: '{"n":2,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":1,"c":[{"id":"first","v":2,"p":2,"s":"waiting","wake":1736128800000000,"deadline":1736208000000000,"k":1,"t":1736121600000000,"x":"done"}]},"k":"UB4RHYE5"}'
  data: '{}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"c":[{"id":"balance","v":3,"p":1,"s":"waiting","deadline":1736136000000000,"k":2,"wait":{"name":"paid","key":"awaiting"}}]},"cursors":{"count":1,"few":[{"name":"paid","key":"awaiting","number":1}]},"k":"UB4RHYE5"}'
  data: '{"first":"one"}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"c":[{"id":"balance","v":3,"p":1,"s":"waiting","deadline":1736136000000000,"k":2,"wait":{"name":"paid","key":"awaiting"}}]},"cursors":{"count":1,"few":[{"name":"paid","key":"awaiting","number":1}]},"k":"UB4RHYE5"}'
  data: '{"first":"one"}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"c":[{"id":"balance","v":3,"p":1,"s":"waiting","deadline":1736136000000000,"k":2,"wait":{"name":"paid","key":"timing-out"}}]},"cursors":{"count":1,"few":[{"name":"paid","key":"timing-out","number":1}]},"k":"UB4RHYE5"}'
  data: '{"first":"one"}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"c":[{"id":"balance","v":3,"p":1,"s":"waiting","deadline":1736136000000000,"k":2,"wait":{"name":"paid","key":"timing-out"}}]},"cursors":{"count":1,"few":[{"name":"paid","key":"timing-out","number":1}]},"k":"UB4RHYE5"}'
  data: '{"first":"one"}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"c":[{"id":"balance","v":3,"p":1,"s":"waiting","deadline":1736136000000000,"k":2,"wait":{"name":"paid","key":"event-in-mail"}}]},"cursors":{"count":1,"few":[{"name":"paid","key":"event-in-mail","number":1}]},"k":"UB4RHYE5"}'
  data: '{"first":"one"}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"c":[{"id":"balance","v":3,"p":1,"s":"waiting","deadline":1736136000000000,"k":2,"wait":{"name":"paid","key":"event-in-mail"}}]},"cursors":{"count":1,"few":[{"name":"paid","key":"event-in-mail","number":1}]},"k":"UB4RHYE5"}'
  data: '{"first":"one"}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":1,"c":[{"id":"approve","v":2,"p":1,"s":"waiting","k":1,"task":{"serial":3,"opened_at":1736121600000000,"to":["user:ann","user:bob"]}}]},"k":"UB4RHYE5"}'
  data: '{}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":1,"c":[{"id":"approve","v":2,"p":1,"s":"waiting","k":1,"task":{"serial":3,"opened_at":1736121600000000,"to":["user:ann","user:bob"]}}]},"k":"UB4RHYE5"}'
  data: '{}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":1,"c":[{"id":"approve","v":2,"p":1,"s":"waiting","k":1,"task":{"serial":3,"opened_at":1736121600000000,"to":["user:ann","user:bob"]}}]},"k":"UB4RHYE5"}'
  data: '{}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":1,"c":[{"id":"approve","v":2,"p":1,"s":"waiting","k":1,"task":{"serial":3,"opened_at":1736121600000000,"to":["user:ann","user:bob"]}}]},"k":"UB4RHYE5"}'
  data: '{}'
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
  state: '{"n":2,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":1,"c":[{"id":"run","v":2,"p":1,"s":"waiting","k":1,"child":{"flow":"go-sleep","biz_id":"child"}}]},"k":"UB4RHYE5"}'
  data: '{}'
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
  state: '{"n":2,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":1,"c":[{"id":"run","v":2,"p":1,"s":"waiting","k":1,"child":{"flow":"file-sleep","biz_id":"child"}}]},"k":"UB4RHYE5"}'
  data: '{}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","wait":{"name":"go-turn","key":"account"},"c":[{"id":"sleep:2","v":3,"p":1,"s":"waiting","wake":1736128800000000,"k":2}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","wait":{"name":"file-turn","key":"account"},"c":[{"id":"sleep:2","v":3,"p":1,"s":"waiting","wake":1736128800000000,"k":2}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
- id: '06he3gfcqpq2fcg94spim905no'
  tenant: 'default'
  flow: 'go-saga'
  version: 1
  biz_id: 'half-undone'
  status: 'retrying'
  current_node: 'credit'
  retry_times: 1
  error_code: 'error'
  error_message: 'the bank is down'
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '40f4d3aa67e640ec'
  parent_id: null
  owner: null
  revision: 7886119576395919169
  crashes: 0
  has_parts: 0
  state: '{"n":11,"h":6,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":1,"c":[{"id":"saga:1","v":2,"p":5,"s":"waiting","k":1,"n":5,"u":true,"reversed":true,"saga":{"undos":{},"cause":{"kind":2,"error":{"code":"declined","step":"fail:6"},"visit":7}},"c":[{"id":"debit","v":10,"r":3,"p":1,"s":"waiting","k":-7995527694508729151,"n":4294967297,"span":{"first":1,"last":1},"handling":{"code":"declined","step":"fail:6"},"c":[{"id":"credit","v":11,"p":1,"s":"retrying","wake":1736128800000000,"k":8199388779086563524,"t":1736121600000000,"attempts":1,"error":{"code":"error","message":"the bank is down","step":"credit"},"x":"in_doubt","unknown":true}]}]}]},"k":"UB4RHYE5"}'
  data: '{}'
- id: '06he3gfcqpsrh07cslqd8j1c58'
  tenant: 'default'
  flow: 'file-saga'
  version: 1
  biz_id: 'half-undone'
  status: 'retrying'
  current_node: 'credit'
  retry_times: 1
  error_code: 'error'
  error_message: 'the bank is down'
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '55c39d830a44db7a'
  parent_id: null
  owner: null
  revision: 2206439036016346227
  crashes: 0
  has_parts: 0
  state: '{"n":11,"h":6,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":1,"c":[{"id":"saga:1","v":2,"p":5,"s":"waiting","k":1,"n":5,"u":true,"reversed":true,"saga":{"undos":{},"cause":{"kind":2,"error":{"code":"declined","step":"fail:6"},"visit":7}},"c":[{"id":"debit","v":10,"r":3,"p":1,"s":"waiting","k":-7995527694508729151,"n":4294967297,"span":{"first":1,"last":1},"handling":{"code":"declined","step":"fail:6"},"c":[{"id":"credit","v":11,"p":1,"s":"retrying","wake":1736128800000000,"k":8199388779086563524,"t":1736121600000000,"attempts":1,"error":{"code":"error","message":"the bank is down","step":"credit"},"x":"in_doubt","unknown":true}]}]}]},"k":"UB4RHYE5"}'
  data: '{}'
- id: '06he3gfcqto3d43vj6hvjrt4ps'
  tenant: 'default'
  flow: 'go-parallel'
  version: 1
  biz_id: 'one-branch-done'
  status: 'retrying'
  current_node: 'third'
  retry_times: 1
  error_code: 'error'
  error_message: 'the bank is down'
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: 'e241ed8fadb655c3'
  parent_id: null
  owner: null
  revision: 2442643956088602722
  crashes: 0
  has_parts: 0
  state: '{"n":6,"h":2,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":1,"c":[{"id":"parallel:1","v":2,"p":1,"s":"waiting","k":1,"n":3,"x":"done","c":[{"id":"steps:3","v":4,"p":1,"s":"waiting","k":-4689498862643123097,"n":1,"c":[{"id":"sleep:4","v":6,"p":1,"s":"waiting","wake":1736132400000000,"k":8614008028692990056}]},{"id":"third","v":5,"p":1,"s":"retrying","wake":1736128800000000,"k":-534904783426661026,"t":1736121600000000,"pinned":{"request":{}},"attempts":1,"error":{"code":"error","message":"the bank is down","step":"third"},"x":"in_doubt","unknown":true}]}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
- id: '06he3gfcqtqvp7rdmk2mvm964s'
  tenant: 'default'
  flow: 'file-parallel'
  version: 1
  biz_id: 'one-branch-done'
  status: 'retrying'
  current_node: 'third'
  retry_times: 1
  error_code: 'error'
  error_message: 'the bank is down'
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '6856b9fa4b190c69'
  parent_id: null
  owner: null
  revision: 8831548860271692944
  crashes: 0
  has_parts: 0
  state: '{"n":6,"h":2,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":1,"c":[{"id":"parallel:1","v":2,"p":1,"s":"waiting","k":1,"n":3,"x":"done","c":[{"id":"steps:3","v":4,"p":1,"s":"waiting","k":-4689498862643123097,"n":1,"c":[{"id":"sleep:4","v":6,"p":1,"s":"waiting","wake":1736132400000000,"k":8614008028692990056}]},{"id":"third","v":5,"p":1,"s":"retrying","wake":1736128800000000,"k":-534904783426661026,"t":1736121600000000,"attempts":1,"error":{"code":"error","message":"the bank is down","step":"third"},"x":"in_doubt","unknown":true}]}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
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
  state: '{"n":4,"h":1,"turns":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"c":[{"id":"background:1","v":2,"p":2,"s":"waiting","side":true,"wake":1736128800000000,"k":1,"n":1,"x":"done"},{"id":"sleep:3","v":3,"p":1,"s":"waiting","wake":1736139600000000,"k":2}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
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
  state: '{"n":4,"h":1,"turns":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"c":[{"id":"background:1","v":2,"p":2,"s":"waiting","side":true,"wake":1736128800000000,"k":1,"n":1,"x":"done"},{"id":"sleep:3","v":3,"p":1,"s":"waiting","wake":1736139600000000,"k":2}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
- id: '06he3gfcr1s9lfcrqiqg73tq98'
  tenant: 'default'
  flow: 'go-foreach'
  version: 1
  biz_id: 'long'
  status: 'retrying'
  current_node: 'first'
  retry_times: 1
  error_code: 'error'
  error_message: 'the bank is down'
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '3344ae9d0b4e3bd9'
  parent_id: null
  owner: null
  revision: 4867381494185015610
  crashes: 0
  has_parts: 1
  state: '{"n":78,"h":38,"lists":2,"looped":40,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":1,"c":[{"id":"foreach:1","v":2,"p":2,"s":"waiting","k":1,"n":38,"x":"done","loop":{"items":{"id":1,"tail":[{"item":"39 ------------------------------------------------------------"},{"item":"38 ------------------------------------------------------------"}]},"next":38,"collected":{"id":2,"parts":3,"tail":[{"index":30,"value":{"first":"hour 0","item":"30 ------------------------------------------------------------"}},{"index":31,"value":{"first":"hour 0","item":"31 ------------------------------------------------------------"}},{"index":32,"value":{"first":"hour 0","item":"32 ------------------------------------------------------------"}},{"index":33,"value":{"first":"hour 0","item":"33 ------------------------------------------------------------"}},{"index":34,"value":{"first":"hour 0","item":"34 ------------------------------------------------------------"}},{"index":35,"value":{"first":"hour 0","item":"35 ------------------------------------------------------------"}},{"index":36,"value":{"first":"hour 0","item":"36 ------------------------------------------------------------"}}]},"bytes":3357},"c":[{"id":"foreach:1","v":77,"r":2,"p":1,"s":"waiting","k":-4644238456028572735,"n":1,"items":[{"index":37,"value":{"item":"37 ------------------------------------------------------------"}}],"c":[{"id":"first","v":78,"p":1,"s":"retrying","wake":1736128800000000,"k":593905854208234326,"t":1736121600000000,"attempts":1,"error":{"code":"error","message":"the bank is down","step":"first"},"x":"in_doubt","unknown":true}]}]}]},"k":"UB4RHYE5"}'
  data: '{}'
- id: '06he3gfcr5o6l9or0jphbdj1go'
  tenant: 'default'
  flow: 'file-foreach'
  version: 1
  biz_id: 'long'
  status: 'retrying'
  current_node: 'first'
  retry_times: 1
  error_code: 'error'
  error_message: 'the bank is down'
  next_run_at: 1736128800000000
  created_at: 1736121600000000
  updated_at: 1736121600000000
  shape: '7c222075884617b7'
  parent_id: null
  owner: null
  revision: 7158402509167125769
  crashes: 0
  has_parts: 1
  state: '{"n":78,"h":38,"lists":2,"looped":40,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":1,"c":[{"id":"foreach:1","v":2,"p":2,"s":"waiting","k":1,"n":38,"x":"done","loop":{"items":{"id":1,"tail":[{"item":"39 ------------------------------------------------------------"},{"item":"38 ------------------------------------------------------------"}]},"next":38,"collected":{"id":2,"parts":3,"tail":[{"index":30,"value":{"first":"hour 0","item":"30 ------------------------------------------------------------"}},{"index":31,"value":{"first":"hour 0","item":"31 ------------------------------------------------------------"}},{"index":32,"value":{"first":"hour 0","item":"32 ------------------------------------------------------------"}},{"index":33,"value":{"first":"hour 0","item":"33 ------------------------------------------------------------"}},{"index":34,"value":{"first":"hour 0","item":"34 ------------------------------------------------------------"}},{"index":35,"value":{"first":"hour 0","item":"35 ------------------------------------------------------------"}},{"index":36,"value":{"first":"hour 0","item":"36 ------------------------------------------------------------"}}]},"bytes":3357},"c":[{"id":"foreach:1","v":77,"r":2,"p":1,"s":"waiting","k":-4644238456028572735,"n":1,"items":[{"index":37,"value":{"item":"37 ------------------------------------------------------------"}}],"c":[{"id":"first","v":78,"p":1,"s":"retrying","wake":1736128800000000,"k":593905854208234326,"t":1736121600000000,"attempts":1,"error":{"code":"error","message":"the bank is down","step":"first"},"x":"in_doubt","unknown":true}]}]}]},"k":"UB4RHYE5"}'
  data: '{}'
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
  state: '{"n":6,"h":4,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":5,"x":"done","c":[{"id":"sleep:5","v":6,"p":1,"s":"waiting","wake":1736132400000000,"k":5}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0","third":"hour 0"}'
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
  state: '{"n":6,"h":4,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":5,"x":"done","c":[{"id":"sleep:5","v":6,"p":1,"s":"waiting","wake":1736132400000000,"k":5}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0","third":"hour 0"}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"sleep:2","v":3,"p":1,"s":"waiting","wake":1736132400000000,"k":2}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0","item":"A-1"}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"sleep:2","v":3,"p":1,"s":"waiting","wake":1736132400000000,"k":2}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0","item":"A-1"}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"sleep:2","v":3,"p":1,"s":"waiting","wake":1736132400000000,"k":2}]},"parent":{"instance":"06he3gfcqhrbt4eipmqdamai40","visit":2},"generation":1,"watchers":[{"instance":"06he3gfcqhrbt4eipmqdamai40","visit":2}],"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"sleep:2","v":3,"p":1,"s":"waiting","wake":1736132400000000,"k":2}]},"parent":{"instance":"06he3gfcqhurp93b5r59n1rlds","visit":2},"generation":1,"watchers":[{"instance":"06he3gfcqhurp93b5r59n1rlds","visit":2}],"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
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
  state: '{"n":1,"f":{"v":1,"r":1,"p":2,"s":"waiting","wait":{"name":"go-turn","key":"account"}},"k":"UB4RHYE5"}'
  data: '{}'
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
  state: '{"n":1,"f":{"v":1,"r":1,"p":2,"s":"waiting","wait":{"name":"file-turn","key":"account"}},"k":"UB4RHYE5"}'
  data: '{}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"second","v":3,"p":1,"s":"running","k":2,"t":1736121600000000}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"second","v":3,"p":1,"s":"running","k":2,"t":1736121600000000}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"second","v":3,"p":1,"s":"running","k":2,"t":1736121600000000}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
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
  state: '{"n":3,"h":1,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":2,"x":"done","c":[{"id":"second","v":3,"p":1,"s":"running","k":2,"t":1736121600000000}]},"k":"UB4RHYE5"}'
  data: '{"first":"hour 0"}'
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
  state: '{"n":2,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":1,"c":[{"id":"first","v":2,"p":1,"s":"running","k":1,"t":1736121600000000,"job":{"token":1990766065461439391,"node":"remote","made":1736121600000000,"expires":1736132400000000,"deadline":1736208000000000,"heartbeat":10800000000000,"input":{}}}]},"k":"UB4RHYE5"}'
  data: '{}'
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
  state: '{"n":2,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":1,"c":[{"id":"first","v":2,"p":1,"s":"running","k":1,"t":1736121600000000,"job":{"token":7971679115548285449,"node":"remote","made":1736121600000000,"expires":1736132400000000,"deadline":1736208000000000,"heartbeat":10800000000000,"input":{}}}]},"k":"UB4RHYE5"}'
  data: '{}'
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
  state: '{"n":2,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":1,"c":[{"id":"first","v":2,"s":"pending","k":1}]},"k":"UB4RHYE5"}'
  data: '{}'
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
  state: '{"n":2,"f":{"v":1,"r":1,"p":1,"s":"waiting","n":1,"c":[{"id":"first","v":2,"s":"pending","k":1}]},"k":"UB4RHYE5"}'
  data: '{}'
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
  state: '{"n":1,"f":{"v":1,"r":1,"p":2,"s":"pending","wait":{"name":"go-turn","key":"account"}},"k":"UB4RHYE5"}'
  data: '{}'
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
  state: '{"n":1,"f":{"v":1,"r":1,"p":2,"s":"pending","wait":{"name":"file-turn","key":"account"}},"k":"UB4RHYE5"}'
  data: '{}'
pawl_job:
- {id: '06he3gfd9tul31n5efn2im9hbk', tenant: 'default', finished: 0, revision: 7539471661621458528, late_at: 1736121600000000, created_at: 1736121600000000, updated_at: 1736121600000000, request: '{"Filter":{"Tenant":"default","Flow":"go-line","Statuses":["manual"],"Version":0,"Node":"","Code":"","BizID":"bulk-repair","Prefix":"","Since":0,"Until":0,"Limit":0,"Cursor":""},"Repair":{"Kind":"retry","By":"ann","Reason":"","Node":"","To":"","Version":0,"Data":null,"NewKey":false,"Undo":null,"DryRun":false},"Data":null,"Listed":0,"Digest":"","Limit":0,"Rate":0,"NoTrial":false}', progress: '{"status":"running","total":1,"visited":0,"matched":0,"repaired":0,"queued":0,"refused_count":0,"refused":[],"unmet_count":0,"plan":{"id":"","summary":"1 instance would be retried.","repeats":[],"passes":[],"drops":[],"undoes":[],"leaves":[],"needs":[]}}'}
- {id: '06he3gfda5pe346k8mhs0gup2s', tenant: 'default', finished: 0, revision: 740421852897394331, late_at: 1736121600000000, created_at: 1736121600000000, updated_at: 1736121600000000, request: '{"Filter":{"Tenant":"default","Flow":"file-line","Statuses":["manual"],"Version":0,"Node":"","Code":"","BizID":"bulk-repair","Prefix":"","Since":0,"Until":0,"Limit":0,"Cursor":""},"Repair":{"Kind":"retry","By":"ann","Reason":"","Node":"","To":"","Version":0,"Data":null,"NewKey":false,"Undo":null,"DryRun":false},"Data":null,"Listed":0,"Digest":"","Limit":0,"Rate":0,"NoTrial":false}', progress: '{"status":"running","total":1,"visited":0,"matched":0,"repaired":0,"queued":0,"refused_count":0,"refused":[],"unmet_count":0,"plan":{"id":"","summary":"1 instance would be retried.","repeats":[],"passes":[],"drops":[],"undoes":[],"leaves":[],"needs":[]}}'}
pawl_job_target:
- {job_id: '06he3gfd9tul31n5efn2im9hbk', part: 0, ids: '06he3gfcp1ug3789vj61tmmfus/second=r35dc9nmlo8vhnnb'}
- {job_id: '06he3gfda5pe346k8mhs0gup2s', part: 0, ids: '06he3gfcp5patabrur8vcq9af0/second=jv428jc77higg8vv'}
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
- {kind: 'ended', id: '06he3gfcu9p7vdsae95u787bgg', tenant: 'default', notice_key: 'ended:06he3gfcodomhdn2uc6d34ti08', bytes: 326, data: '{"kind":"ended","id":"06he3gfcodomhdn2uc6d34ti08","tenant":"default","flow":"go-line","version":1,"biz_id":"ended","parent_id":"","status":"succeeded","current_node":"second","error_code":"","error_message":"","created_at":"2025-01-06T00:00:00Z","updated_at":"2025-01-06T00:00:00Z","data":{"first":"hour 0","second":"hour 0"}}'}
- {kind: 'ended', id: '06he3gfcu9p85a2q55qenjhs60', tenant: 'default', notice_key: 'ended:06he3gfcohrol1mfdmdpkr061s', bytes: 328, data: '{"kind":"ended","id":"06he3gfcohrol1mfdmdpkr061s","tenant":"default","flow":"file-line","version":1,"biz_id":"ended","parent_id":"","status":"succeeded","current_node":"second","error_code":"","error_message":"","created_at":"2025-01-06T00:00:00Z","updated_at":"2025-01-06T00:00:00Z","data":{"first":"hour 0","second":"hour 0"}}'}
- {kind: 'parked', id: '06he3gfcu9p895rljbj6tsaaco', tenant: 'default', notice_key: 'parked:06he3gfcp1oep14jvhnmc8rlco', bytes: 307, data: '{"kind":"parked","id":"06he3gfcp1oep14jvhnmc8rlco","tenant":"default","flow":"go-line","version":1,"biz_id":"parked","parent_id":"","status":"manual","current_node":"second","error_code":"error","error_message":"the account is closed","created_at":"2025-01-06T00:00:00Z","updated_at":"2025-01-06T00:00:00Z"}'}
- {kind: 'parked', id: '06he3gfcu9p8h1mfms0jq1m0k8', tenant: 'default', notice_key: 'parked:06he3gfcp1rmdegq9qr5mo673c', bytes: 309, data: '{"kind":"parked","id":"06he3gfcp1rmdegq9qr5mo673c","tenant":"default","flow":"file-line","version":1,"biz_id":"parked","parent_id":"","status":"manual","current_node":"second","error_code":"error","error_message":"the account is closed","created_at":"2025-01-06T00:00:00Z","updated_at":"2025-01-06T00:00:00Z"}'}
- {kind: 'parked', id: '06he3gfcu9p8j29ljm4eth9b8c', tenant: 'default', notice_key: 'parked:06he3gfcp1ug3789vj61tmmfus', bytes: 312, data: '{"kind":"parked","id":"06he3gfcp1ug3789vj61tmmfus","tenant":"default","flow":"go-line","version":1,"biz_id":"bulk-repair","parent_id":"","status":"manual","current_node":"second","error_code":"error","error_message":"the account is closed","created_at":"2025-01-06T00:00:00Z","updated_at":"2025-01-06T00:00:00Z"}'}
- {kind: 'parked', id: '06he3gfcu9p8netem0vtltid14', tenant: 'default', notice_key: 'parked:06he3gfcp5patabrur8vcq9af0', bytes: 314, data: '{"kind":"parked","id":"06he3gfcp5patabrur8vcq9af0","tenant":"default","flow":"file-line","version":1,"biz_id":"bulk-repair","parent_id":"","status":"manual","current_node":"second","error_code":"error","error_message":"the account is closed","created_at":"2025-01-06T00:00:00Z","updated_at":"2025-01-06T00:00:00Z"}'}
- {kind: 'task', id: '06he3gfcslr41efq17nrmjpll8', tenant: 'default', notice_key: 'task:06he3gfcshrif7kjkmkpff3e18-1-1', bytes: 279, data: '{"event":"opened","task":{"id":"06he3gfcshrif7kjkmkpff3e18","step":"approve","title":"approve","options":["approve","reject"],"due":null},"instance":{"id":"06he3gfcq9vaj4uns1mt5qvja8","flow":"go-task","biz_id":"half-approved"},"user":{"name":"ann","contact":{},"preferences":{}}}'}
- {kind: 'task', id: '06he3gfcslr496lgvrm717eedk', tenant: 'default', notice_key: 'task:06he3gfcshrif7kjkmkpff3e18-1-2', bytes: 279, data: '{"event":"opened","task":{"id":"06he3gfcshrif7kjkmkpff3e18","step":"approve","title":"approve","options":["approve","reject"],"due":null},"instance":{"id":"06he3gfcq9vaj4uns1mt5qvja8","flow":"go-task","biz_id":"half-approved"},"user":{"name":"bob","contact":{},"preferences":{}}}'}
- {kind: 'task', id: '06he3gfcslr4db3up3n7sp6uog', tenant: 'default', notice_key: 'task:06he3gfcshshn8ul18vhmkc9p4-1-1', bytes: 281, data: '{"event":"opened","task":{"id":"06he3gfcshshn8ul18vhmkc9p4","step":"approve","title":"approve","options":["approve","reject"],"due":null},"instance":{"id":"06he3gfcqdql9e3bblktgqc1fc","flow":"file-task","biz_id":"half-approved"},"user":{"name":"ann","contact":{},"preferences":{}}}'}
- {kind: 'task', id: '06he3gfcslr4jajrjv8c63qm6g', tenant: 'default', notice_key: 'task:06he3gfcshshn8ul18vhmkc9p4-1-2', bytes: 281, data: '{"event":"opened","task":{"id":"06he3gfcshshn8ul18vhmkc9p4","step":"approve","title":"approve","options":["approve","reject"],"due":null},"instance":{"id":"06he3gfcqdql9e3bblktgqc1fc","flow":"file-task","biz_id":"half-approved"},"user":{"name":"bob","contact":{},"preferences":{}}}'}
- {kind: 'task', id: '06he3gfcslr4necqfl0h9hgk2o', tenant: 'default', notice_key: 'task:06he3gfcshs07ah8c5o5tr7q44-1-1', bytes: 280, data: '{"event":"opened","task":{"id":"06he3gfcshs07ah8c5o5tr7q44","step":"approve","title":"approve","options":["approve","reject"],"due":null},"instance":{"id":"06he3gfcqdtk79u360hcv15goc","flow":"go-task","biz_id":"answer-in-mail"},"user":{"name":"ann","contact":{},"preferences":{}}}'}
- {kind: 'task', id: '06he3gfcslr4t1huhtseragn08', tenant: 'default', notice_key: 'task:06he3gfcshs07ah8c5o5tr7q44-1-2', bytes: 280, data: '{"event":"opened","task":{"id":"06he3gfcshs07ah8c5o5tr7q44","step":"approve","title":"approve","options":["approve","reject"],"due":null},"instance":{"id":"06he3gfcqdtk79u360hcv15goc","flow":"go-task","biz_id":"answer-in-mail"},"user":{"name":"bob","contact":{},"preferences":{}}}'}
- {kind: 'task', id: '06he3gfcslr534cmblrus8t89g', tenant: 'default', notice_key: 'task:06he3gfcshsoj52hhsk5blqbm4-1-1', bytes: 282, data: '{"event":"opened","task":{"id":"06he3gfcshsoj52hhsk5blqbm4","step":"approve","title":"approve","options":["approve","reject"],"due":null},"instance":{"id":"06he3gfcqhosh9kmqbqh0i08pg","flow":"file-task","biz_id":"answer-in-mail"},"user":{"name":"ann","contact":{},"preferences":{}}}'}
- {kind: 'task', id: '06he3gfcslr579lkrs0mnu109k', tenant: 'default', notice_key: 'task:06he3gfcshsoj52hhsk5blqbm4-1-2', bytes: 282, data: '{"event":"opened","task":{"id":"06he3gfcshsoj52hhsk5blqbm4","step":"approve","title":"approve","options":["approve","reject"],"due":null},"instance":{"id":"06he3gfcqhosh9kmqbqh0i08pg","flow":"file-task","biz_id":"answer-in-mail"},"user":{"name":"bob","contact":{},"preferences":{}}}'}
pawl_part:
- {instance_id: '06he3gfcopvj1aidefg63agen8', list_id: 0, list_index: 0, body: "{\"large\":\"Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. \"}"}
- {instance_id: '06he3gfcots8t3uqidr4ipv8ts', list_id: 0, list_index: 0, body: "{\"large\":\"Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. \"}"}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', list_id: -1, list_index: 0, body: '{"items":{"index":0,"bytes":2991}}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', list_id: 0, list_index: 0, body: '{"items":[{"item":"0 ------------------------------------------------------------"},{"item":"1 ------------------------------------------------------------"},{"item":"2 ------------------------------------------------------------"},{"item":"3 ------------------------------------------------------------"},{"item":"4 ------------------------------------------------------------"},{"item":"5 ------------------------------------------------------------"},{"item":"6 ------------------------------------------------------------"},{"item":"7 ------------------------------------------------------------"},{"item":"8 ------------------------------------------------------------"},{"item":"9 ------------------------------------------------------------"},{"item":"10 ------------------------------------------------------------"},{"item":"11 ------------------------------------------------------------"},{"item":"12 ------------------------------------------------------------"},{"item":"13 ------------------------------------------------------------"},{"item":"14 ------------------------------------------------------------"},{"item":"15 ------------------------------------------------------------"},{"item":"16 ------------------------------------------------------------"},{"item":"17 ------------------------------------------------------------"},{"item":"18 ------------------------------------------------------------"},{"item":"19 ------------------------------------------------------------"},{"item":"20 ------------------------------------------------------------"},{"item":"21 ------------------------------------------------------------"},{"item":"22 ------------------------------------------------------------"},{"item":"23 ------------------------------------------------------------"},{"item":"24 ------------------------------------------------------------"},{"item":"25 ------------------------------------------------------------"},{"item":"26 ------------------------------------------------------------"},{"item":"27 ------------------------------------------------------------"},{"item":"28 ------------------------------------------------------------"},{"item":"29 ------------------------------------------------------------"},{"item":"30 ------------------------------------------------------------"},{"item":"31 ------------------------------------------------------------"},{"item":"32 ------------------------------------------------------------"},{"item":"33 ------------------------------------------------------------"},{"item":"34 ------------------------------------------------------------"},{"item":"35 ------------------------------------------------------------"},{"item":"36 ------------------------------------------------------------"},{"item":"37 ------------------------------------------------------------"},{"item":"38 ------------------------------------------------------------"},{"item":"39 ------------------------------------------------------------"}]}'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', list_id: 2, list_index: 0, body: '[{"index":0,"value":{"first":"hour 0","item":"0 ------------------------------------------------------------"}},{"index":1,"value":{"first":"hour 0","item":"1 ------------------------------------------------------------"}},{"index":2,"value":{"first":"hour 0","item":"2 ------------------------------------------------------------"}},{"index":3,"value":{"first":"hour 0","item":"3 ------------------------------------------------------------"}},{"index":4,"value":{"first":"hour 0","item":"4 ------------------------------------------------------------"}},{"index":5,"value":{"first":"hour 0","item":"5 ------------------------------------------------------------"}},{"index":6,"value":{"first":"hour 0","item":"6 ------------------------------------------------------------"}},{"index":7,"value":{"first":"hour 0","item":"7 ------------------------------------------------------------"}},{"index":8,"value":{"first":"hour 0","item":"8 ------------------------------------------------------------"}},{"index":9,"value":{"first":"hour 0","item":"9 ------------------------------------------------------------"}}]'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', list_id: 2, list_index: 1, body: '[{"index":10,"value":{"first":"hour 0","item":"10 ------------------------------------------------------------"}},{"index":11,"value":{"first":"hour 0","item":"11 ------------------------------------------------------------"}},{"index":12,"value":{"first":"hour 0","item":"12 ------------------------------------------------------------"}},{"index":13,"value":{"first":"hour 0","item":"13 ------------------------------------------------------------"}},{"index":14,"value":{"first":"hour 0","item":"14 ------------------------------------------------------------"}},{"index":15,"value":{"first":"hour 0","item":"15 ------------------------------------------------------------"}},{"index":16,"value":{"first":"hour 0","item":"16 ------------------------------------------------------------"}},{"index":17,"value":{"first":"hour 0","item":"17 ------------------------------------------------------------"}},{"index":18,"value":{"first":"hour 0","item":"18 ------------------------------------------------------------"}},{"index":19,"value":{"first":"hour 0","item":"19 ------------------------------------------------------------"}}]'}
- {instance_id: '06he3gfcr1s9lfcrqiqg73tq98', list_id: 2, list_index: 2, body: '[{"index":20,"value":{"first":"hour 0","item":"20 ------------------------------------------------------------"}},{"index":21,"value":{"first":"hour 0","item":"21 ------------------------------------------------------------"}},{"index":22,"value":{"first":"hour 0","item":"22 ------------------------------------------------------------"}},{"index":23,"value":{"first":"hour 0","item":"23 ------------------------------------------------------------"}},{"index":24,"value":{"first":"hour 0","item":"24 ------------------------------------------------------------"}},{"index":25,"value":{"first":"hour 0","item":"25 ------------------------------------------------------------"}},{"index":26,"value":{"first":"hour 0","item":"26 ------------------------------------------------------------"}},{"index":27,"value":{"first":"hour 0","item":"27 ------------------------------------------------------------"}},{"index":28,"value":{"first":"hour 0","item":"28 ------------------------------------------------------------"}},{"index":29,"value":{"first":"hour 0","item":"29 ------------------------------------------------------------"}}]'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', list_id: -1, list_index: 0, body: '{"items":{"index":0,"bytes":2991}}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', list_id: 0, list_index: 0, body: '{"items":[{"item":"0 ------------------------------------------------------------"},{"item":"1 ------------------------------------------------------------"},{"item":"2 ------------------------------------------------------------"},{"item":"3 ------------------------------------------------------------"},{"item":"4 ------------------------------------------------------------"},{"item":"5 ------------------------------------------------------------"},{"item":"6 ------------------------------------------------------------"},{"item":"7 ------------------------------------------------------------"},{"item":"8 ------------------------------------------------------------"},{"item":"9 ------------------------------------------------------------"},{"item":"10 ------------------------------------------------------------"},{"item":"11 ------------------------------------------------------------"},{"item":"12 ------------------------------------------------------------"},{"item":"13 ------------------------------------------------------------"},{"item":"14 ------------------------------------------------------------"},{"item":"15 ------------------------------------------------------------"},{"item":"16 ------------------------------------------------------------"},{"item":"17 ------------------------------------------------------------"},{"item":"18 ------------------------------------------------------------"},{"item":"19 ------------------------------------------------------------"},{"item":"20 ------------------------------------------------------------"},{"item":"21 ------------------------------------------------------------"},{"item":"22 ------------------------------------------------------------"},{"item":"23 ------------------------------------------------------------"},{"item":"24 ------------------------------------------------------------"},{"item":"25 ------------------------------------------------------------"},{"item":"26 ------------------------------------------------------------"},{"item":"27 ------------------------------------------------------------"},{"item":"28 ------------------------------------------------------------"},{"item":"29 ------------------------------------------------------------"},{"item":"30 ------------------------------------------------------------"},{"item":"31 ------------------------------------------------------------"},{"item":"32 ------------------------------------------------------------"},{"item":"33 ------------------------------------------------------------"},{"item":"34 ------------------------------------------------------------"},{"item":"35 ------------------------------------------------------------"},{"item":"36 ------------------------------------------------------------"},{"item":"37 ------------------------------------------------------------"},{"item":"38 ------------------------------------------------------------"},{"item":"39 ------------------------------------------------------------"}]}'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', list_id: 2, list_index: 0, body: '[{"index":0,"value":{"first":"hour 0","item":"0 ------------------------------------------------------------"}},{"index":1,"value":{"first":"hour 0","item":"1 ------------------------------------------------------------"}},{"index":2,"value":{"first":"hour 0","item":"2 ------------------------------------------------------------"}},{"index":3,"value":{"first":"hour 0","item":"3 ------------------------------------------------------------"}},{"index":4,"value":{"first":"hour 0","item":"4 ------------------------------------------------------------"}},{"index":5,"value":{"first":"hour 0","item":"5 ------------------------------------------------------------"}},{"index":6,"value":{"first":"hour 0","item":"6 ------------------------------------------------------------"}},{"index":7,"value":{"first":"hour 0","item":"7 ------------------------------------------------------------"}},{"index":8,"value":{"first":"hour 0","item":"8 ------------------------------------------------------------"}},{"index":9,"value":{"first":"hour 0","item":"9 ------------------------------------------------------------"}}]'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', list_id: 2, list_index: 1, body: '[{"index":10,"value":{"first":"hour 0","item":"10 ------------------------------------------------------------"}},{"index":11,"value":{"first":"hour 0","item":"11 ------------------------------------------------------------"}},{"index":12,"value":{"first":"hour 0","item":"12 ------------------------------------------------------------"}},{"index":13,"value":{"first":"hour 0","item":"13 ------------------------------------------------------------"}},{"index":14,"value":{"first":"hour 0","item":"14 ------------------------------------------------------------"}},{"index":15,"value":{"first":"hour 0","item":"15 ------------------------------------------------------------"}},{"index":16,"value":{"first":"hour 0","item":"16 ------------------------------------------------------------"}},{"index":17,"value":{"first":"hour 0","item":"17 ------------------------------------------------------------"}},{"index":18,"value":{"first":"hour 0","item":"18 ------------------------------------------------------------"}},{"index":19,"value":{"first":"hour 0","item":"19 ------------------------------------------------------------"}}]'}
- {instance_id: '06he3gfcr5o6l9or0jphbdj1go', list_id: 2, list_index: 2, body: '[{"index":20,"value":{"first":"hour 0","item":"20 ------------------------------------------------------------"}},{"index":21,"value":{"first":"hour 0","item":"21 ------------------------------------------------------------"}},{"index":22,"value":{"first":"hour 0","item":"22 ------------------------------------------------------------"}},{"index":23,"value":{"first":"hour 0","item":"23 ------------------------------------------------------------"}},{"index":24,"value":{"first":"hour 0","item":"24 ------------------------------------------------------------"}},{"index":25,"value":{"first":"hour 0","item":"25 ------------------------------------------------------------"}},{"index":26,"value":{"first":"hour 0","item":"26 ------------------------------------------------------------"}},{"index":27,"value":{"first":"hour 0","item":"27 ------------------------------------------------------------"}},{"index":28,"value":{"first":"hour 0","item":"28 ------------------------------------------------------------"}},{"index":29,"value":{"first":"hour 0","item":"29 ------------------------------------------------------------"}}]'}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', list_id: 0, list_index: 8192, body: "{\"large\":\"Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. \"}"}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', list_id: 0, list_index: 16384, body: "{\"items\":[{\"item\":\"Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. G"}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', list_id: 0, list_index: 16385, body: '@6+-------------------------------------------------"},{"item":"28 ------------------------------------------------------------"},{"item":"29 ------------------------------------------------------------"},{"item":"30 ------------------------------------------------------------"},{"item":"31 ------------------------------------------------------------"},{"item":"32 ------------------------------------------------------------"},{"item":"33 ------------------------------------------------------------"},{"item":"34 ------------------------------------------------------------"},{"item":"35 ------------------------------------------------------------"},{"item":"36 ------------------------------------------------------------"},{"item":"37 ------------------------------------------------------------"},{"item":"38 ------------------------------------------------------------"},{"item":"39 ------------------------------------------------------------"},{"item":"40 ------------------------------------------------------------"},{"item":"41 ------------------------------------------------------------"},{"item":"42 ------------------------------------------------------------"},{"item":"43 ------------------------------------------------------------"},{"item":"44 ------------------------------------------------------------"},{"item":"45 ------------------------------------------------------------"},{"item":"46 ------------------------------------------------------------"},{"item":"47 ------------------------------------------------------------"},{"item":"48 ------------------------------------------------------------"},{"item":"49 ------------------------------------------------------------"},{"item":"50 ------------------------------------------------------------"},{"item":"51 ------------------------------------------------------------"},{"item":"52 ------------------------------------------------------------"},{"item":"53 ------------------------------------------------------------"},{"item":"54 ----------------------------------'}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', list_id: 0, list_index: 16386, body: "+--------------------------\"},{\"item\":\"55 ------------------------------------------------------------\"},{\"item\":\"56 ------------------------------------------------------------\"},{\"item\":\"57 ------------------------------------------------------------\"},{\"item\":\"58 ------------------------------------------------------------\"},{\"item\":\"59 ------------------------------------------------------------\"},{\"item\":\"60 ------------------------------------------------------------\"},{\"item\":\"61 ------------------------------------------------------------\"},{\"item\":\"62 ------------------------------------------------------------\"},{\"item\":\"63 ------------------------------------------------------------\"},{\"item\":\"64 ------------------------------------------------------------\"},{\"item\":\"65 ------------------------------------------------------------\"},{\"item\":\"66 ------------------------------------------------------------\"},{\"item\":\"67 ------------------------------------------------------------\"},{\"item\":\"68 ------------------------------------------------------------\"},{\"item\":\"69 ------------------------------------------------------------\"},{\"item\":\"70 ------------------------------------------------------------\"},{\"item\":\"71 ------------------------------------------------------------\"},{\"item\":\"72 ------------------------------------------------------------\"},{\"item\":\"73 ------------------------------------------------------------\"},{\"item\":\"74 ------------------------------------------------------------\"},{\"item\":\"75 ------------------------------------------------------------\"},{\"item\":\"76 ------------------------------------------------------------\"},{\"item\":\"77 ------------------------------------------------------------\"},{\"item\":\"78 ------------------------------------------------------------\"},{\"item\":\"79 ------------------------------------------------------------\"},{\"item\":\"Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grü"}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', list_id: 0, list_index: 16387, body: "+ße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3"}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', list_id: 0, list_index: 16388, body: "+. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. \"}]}"}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', list_id: 0, list_index: 16389, body: "@0+rüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. \"},{\"item\":\"0 ------------------------------------------------------------\"},{\"item\":\"1 ------------------------------------------------------------\"},{\"item\":\"2 ---------------"}
- {instance_id: '06he3gfcr5tnfdjj4tqn012jeo', list_id: 0, list_index: 16390, body: '+---------------------------------------------"},{"item":"3 ------------------------------------------------------------"},{"item":"4 ------------------------------------------------------------"},{"item":"5 ------------------------------------------------------------"},{"item":"6 ------------------------------------------------------------"},{"item":"7 ------------------------------------------------------------"},{"item":"8 ------------------------------------------------------------"},{"item":"9 ------------------------------------------------------------"},{"item":"10 ------------------------------------------------------------"},{"item":"11 ------------------------------------------------------------"},{"item":"12 ------------------------------------------------------------"},{"item":"13 ------------------------------------------------------------"},{"item":"14 ------------------------------------------------------------"},{"item":"15 ------------------------------------------------------------"},{"item":"16 ------------------------------------------------------------"},{"item":"17 ------------------------------------------------------------"},{"item":"18 ------------------------------------------------------------"},{"item":"19 ------------------------------------------------------------"},{"item":"20 ------------------------------------------------------------"},{"item":"21 ------------------------------------------------------------"},{"item":"22 ------------------------------------------------------------"},{"item":"23 ------------------------------------------------------------"},{"item":"24 ------------------------------------------------------------"},{"item":"25 ------------------------------------------------------------"},{"item":"26 ------------------------------------------------------------"},{"item":"27 -----------'}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', list_id: 0, list_index: 8192, body: "{\"large\":\"Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. \"}"}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', list_id: 0, list_index: 16384, body: "{\"items\":[{\"item\":\"Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. G"}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', list_id: 0, list_index: 16385, body: '@6+-------------------------------------------------"},{"item":"28 ------------------------------------------------------------"},{"item":"29 ------------------------------------------------------------"},{"item":"30 ------------------------------------------------------------"},{"item":"31 ------------------------------------------------------------"},{"item":"32 ------------------------------------------------------------"},{"item":"33 ------------------------------------------------------------"},{"item":"34 ------------------------------------------------------------"},{"item":"35 ------------------------------------------------------------"},{"item":"36 ------------------------------------------------------------"},{"item":"37 ------------------------------------------------------------"},{"item":"38 ------------------------------------------------------------"},{"item":"39 ------------------------------------------------------------"},{"item":"40 ------------------------------------------------------------"},{"item":"41 ------------------------------------------------------------"},{"item":"42 ------------------------------------------------------------"},{"item":"43 ------------------------------------------------------------"},{"item":"44 ------------------------------------------------------------"},{"item":"45 ------------------------------------------------------------"},{"item":"46 ------------------------------------------------------------"},{"item":"47 ------------------------------------------------------------"},{"item":"48 ------------------------------------------------------------"},{"item":"49 ------------------------------------------------------------"},{"item":"50 ------------------------------------------------------------"},{"item":"51 ------------------------------------------------------------"},{"item":"52 ------------------------------------------------------------"},{"item":"53 ------------------------------------------------------------"},{"item":"54 ----------------------------------'}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', list_id: 0, list_index: 16386, body: "+--------------------------\"},{\"item\":\"55 ------------------------------------------------------------\"},{\"item\":\"56 ------------------------------------------------------------\"},{\"item\":\"57 ------------------------------------------------------------\"},{\"item\":\"58 ------------------------------------------------------------\"},{\"item\":\"59 ------------------------------------------------------------\"},{\"item\":\"60 ------------------------------------------------------------\"},{\"item\":\"61 ------------------------------------------------------------\"},{\"item\":\"62 ------------------------------------------------------------\"},{\"item\":\"63 ------------------------------------------------------------\"},{\"item\":\"64 ------------------------------------------------------------\"},{\"item\":\"65 ------------------------------------------------------------\"},{\"item\":\"66 ------------------------------------------------------------\"},{\"item\":\"67 ------------------------------------------------------------\"},{\"item\":\"68 ------------------------------------------------------------\"},{\"item\":\"69 ------------------------------------------------------------\"},{\"item\":\"70 ------------------------------------------------------------\"},{\"item\":\"71 ------------------------------------------------------------\"},{\"item\":\"72 ------------------------------------------------------------\"},{\"item\":\"73 ------------------------------------------------------------\"},{\"item\":\"74 ------------------------------------------------------------\"},{\"item\":\"75 ------------------------------------------------------------\"},{\"item\":\"76 ------------------------------------------------------------\"},{\"item\":\"77 ------------------------------------------------------------\"},{\"item\":\"78 ------------------------------------------------------------\"},{\"item\":\"79 ------------------------------------------------------------\"},{\"item\":\"Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grü"}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', list_id: 0, list_index: 16387, body: "+ße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3"}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', list_id: 0, list_index: 16388, body: "+. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. \"}]}"}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', list_id: 0, list_index: 16389, body: "@0+rüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. Grüße, 支付 and \U0001F4B3. \"},{\"item\":\"0 ------------------------------------------------------------\"},{\"item\":\"1 ------------------------------------------------------------\"},{\"item\":\"2 ---------------"}
- {instance_id: '06he3gfcr9rlbbopbe70pvnbcc', list_id: 0, list_index: 16390, body: '+---------------------------------------------"},{"item":"3 ------------------------------------------------------------"},{"item":"4 ------------------------------------------------------------"},{"item":"5 ------------------------------------------------------------"},{"item":"6 ------------------------------------------------------------"},{"item":"7 ------------------------------------------------------------"},{"item":"8 ------------------------------------------------------------"},{"item":"9 ------------------------------------------------------------"},{"item":"10 ------------------------------------------------------------"},{"item":"11 ------------------------------------------------------------"},{"item":"12 ------------------------------------------------------------"},{"item":"13 ------------------------------------------------------------"},{"item":"14 ------------------------------------------------------------"},{"item":"15 ------------------------------------------------------------"},{"item":"16 ------------------------------------------------------------"},{"item":"17 ------------------------------------------------------------"},{"item":"18 ------------------------------------------------------------"},{"item":"19 ------------------------------------------------------------"},{"item":"20 ------------------------------------------------------------"},{"item":"21 ------------------------------------------------------------"},{"item":"22 ------------------------------------------------------------"},{"item":"23 ------------------------------------------------------------"},{"item":"24 ------------------------------------------------------------"},{"item":"25 ------------------------------------------------------------"},{"item":"26 ------------------------------------------------------------"},{"item":"27 -----------'}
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
- {instance_id: '06he3gfcqdtk79u360hcv15goc', id: '06he3gfh9drkrb01kqtvdfdi24', lane: 'mail', due_at: 1736121600000000, message: '{"task":{"serial":3,"step":"approve","status":"decided","option":"approve","answers":[{"user":"ann","option":"approve","comment":"","data":{},"at":"2025-01-06T00:00:00Z"},{"user":"bob","option":"approve","comment":"","data":{},"at":"2025-01-06T00:00:00Z"}]}}'}
- {instance_id: '06he3gfcqhosh9kmqbqh0i08pg', id: '06he3gfha1vbf3ub3dqco26q00', lane: 'mail', due_at: 1736121600000000, message: '{"task":{"serial":3,"step":"approve","status":"decided","option":"approve","answers":[{"user":"ann","option":"approve","comment":"","data":{},"at":"2025-01-06T00:00:00Z"},{"user":"bob","option":"approve","comment":"","data":{},"at":"2025-01-06T00:00:00Z"}]}}'}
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
- {instance_id: '06he3gfd5hpqr5qmpfcdgrvo38', id: '06he3gfda9q2hfpfp3cme159hk', lane: 'mail', due_at: 1736121600000000, message: '{"command":{"repair":"edit","by":"ann","data":{"third":"edited"},"repeat":true,"basis":"pf14drn1a07rh0b7 6fmpdqrfe67vsuqq","plan":"9ac5kjdkt33lt8kl","id":"06he3gfda9p7jf1c313h0mvu44"}}'}
- {instance_id: '06he3gfd5lo7t8p02sgteuoat8', id: '06he3gff9dt33fcd9gvfuv3a8g', lane: 'mail', due_at: 1736121600000000, message: '{"command":{"repair":"edit","by":"ann","data":{"third":"edited"},"basis":"pf14drn1a07rh0b7 6fmpdqrfe67vsuqq","plan":"a23oq4pcve8h4gqf","id":"06he3gff99sdt503fnngqo2p8g"}}'}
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
- {kind: 'failed', tenant: 'default', revision: 277666907063167642, pending: 1, due_at: 1736121615000000, state: '{"groups":[{"flow":"doomed","node":"fail:1","code":"declined","count":1,"new":false,"message":"","instances":[{"id":"06he3gfcmhpbh1ban867l87v0s","biz_id":"tallied"}]}],"first":1736121600000000,"last":1736121600000000,"sent_at":1736121600000000,"gap":15000000000,"told":[{"flow":"doomed","node":"fail:1","code":"declined","at":1736121600000000}]}'}
pawl_task:
- {id: '06he3gfcshrif7kjkmkpff3e18', tenant: 'default', instance_id: '06he3gfcq9vaj4uns1mt5qvja8', serial_no: 3, status: 'open', created_at: 1736121600000000, state: '{"id":"06he3gfcshrif7kjkmkpff3e18","tenant":"default","instance_id":"06he3gfcq9vaj4uns1mt5qvja8","flow":"go-task","biz_id":"half-approved","step":"approve","title":"approve","status":"open","to":["user:ann","user:bob"],"need":2,"options":["approve","reject"],"option":"","answers":[{"user":"bob","option":"approve","comment":"","data":{},"at":"2025-01-06T00:00:00Z"}],"log":[{"at":"2025-01-06T00:00:00Z","by":"system","event":"opened","to":["user:ann","user:bob"]},{"at":"2025-01-06T00:00:00Z","by":"bob","event":"answered","option":"approve"}],"created_at":"2025-01-06T00:00:00Z","serial":3,"veto":true,"people":["ann","bob"],"occasions":2}', data: '{}'}
- {id: '06he3gfcshs07ah8c5o5tr7q44', tenant: 'default', instance_id: '06he3gfcqdtk79u360hcv15goc', serial_no: 3, status: 'decided', created_at: 1736121600000000, state: '{"id":"06he3gfcshs07ah8c5o5tr7q44","tenant":"default","instance_id":"06he3gfcqdtk79u360hcv15goc","flow":"go-task","biz_id":"answer-in-mail","step":"approve","title":"approve","status":"decided","to":["user:ann","user:bob"],"need":2,"options":["approve","reject"],"option":"approve","answers":[{"user":"ann","option":"approve","comment":"","data":{},"at":"2025-01-06T00:00:00Z"},{"user":"bob","option":"approve","comment":"","data":{},"at":"2025-01-06T00:00:00Z"}],"log":[{"at":"2025-01-06T00:00:00Z","by":"system","event":"opened","to":["user:ann","user:bob"]},{"at":"2025-01-06T00:00:00Z","by":"ann","event":"answered","option":"approve"},{"at":"2025-01-06T00:00:00Z","by":"bob","event":"answered","option":"approve"}],"created_at":"2025-01-06T00:00:00Z","closed_at":"2025-01-06T00:00:00Z","serial":3,"veto":true,"people":["ann","bob"],"occasions":3}', data: '{}'}
- {id: '06he3gfcshshn8ul18vhmkc9p4', tenant: 'default', instance_id: '06he3gfcqdql9e3bblktgqc1fc', serial_no: 3, status: 'open', created_at: 1736121600000000, state: '{"id":"06he3gfcshshn8ul18vhmkc9p4","tenant":"default","instance_id":"06he3gfcqdql9e3bblktgqc1fc","flow":"file-task","biz_id":"half-approved","step":"approve","title":"approve","status":"open","to":["user:ann","user:bob"],"need":2,"options":["approve","reject"],"option":"","answers":[{"user":"bob","option":"approve","comment":"","data":{},"at":"2025-01-06T00:00:00Z"}],"log":[{"at":"2025-01-06T00:00:00Z","by":"system","event":"opened","to":["user:ann","user:bob"]},{"at":"2025-01-06T00:00:00Z","by":"bob","event":"answered","option":"approve"}],"created_at":"2025-01-06T00:00:00Z","serial":3,"veto":true,"people":["ann","bob"],"occasions":2}', data: '{}'}
- {id: '06he3gfcshsoj52hhsk5blqbm4', tenant: 'default', instance_id: '06he3gfcqhosh9kmqbqh0i08pg', serial_no: 3, status: 'decided', created_at: 1736121600000000, state: '{"id":"06he3gfcshsoj52hhsk5blqbm4","tenant":"default","instance_id":"06he3gfcqhosh9kmqbqh0i08pg","flow":"file-task","biz_id":"answer-in-mail","step":"approve","title":"approve","status":"decided","to":["user:ann","user:bob"],"need":2,"options":["approve","reject"],"option":"approve","answers":[{"user":"ann","option":"approve","comment":"","data":{},"at":"2025-01-06T00:00:00Z"},{"user":"bob","option":"approve","comment":"","data":{},"at":"2025-01-06T00:00:00Z"}],"log":[{"at":"2025-01-06T00:00:00Z","by":"system","event":"opened","to":["user:ann","user:bob"]},{"at":"2025-01-06T00:00:00Z","by":"ann","event":"answered","option":"approve"},{"at":"2025-01-06T00:00:00Z","by":"bob","event":"answered","option":"approve"}],"created_at":"2025-01-06T00:00:00Z","closed_at":"2025-01-06T00:00:00Z","serial":3,"veto":true,"people":["ann","bob"],"occasions":3}', data: '{}'}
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
