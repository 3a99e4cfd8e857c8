retry:
  default: {delays: [2h, 2h]}
workers:
  remote: {heartbeat: 3h}
users:
  - {name: ann, access: tasks}
  - {name: bob, access: tasks}
notices: {parked: tell, failed: tell, ended: tell, task: tell}
