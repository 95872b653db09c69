tools:
  - name: lock_door
    description: Lock a door.
    parameters: {type: object, properties: {door: {type: string}}, required: [door]}
  - name: unlock_door
    description: Unlock a door.
    parameters: {type: object, properties: {door: {type: string}}, required: [door]}
  - name: lights_on
    description: Turn a room's lights on.
    parameters: {type: object, properties: {room: {type: string}}, required: [room]}
  - name: lights_off
    description: Turn a room's lights off.
    parameters: {type: object, properties: {room: {type: string}}, required: [room]}
  - name: open_blinds
    description: Open a room's blinds.
    parameters: {type: object, properties: {room: {type: string}}, required: [room]}
  - name: close_blinds
    description: Close a room's blinds.
    parameters: {type: object, properties: {room: {type: string}}, required: [room]}
  - name: set_heating
    description: Set the heating.
    parameters: {type: object, properties: {celsius: {type: number}}, required: [celsius]}
  - name: get_temperature
    description: Read a room's temperature.
    parameters: {type: object, properties: {room: {type: string}}, required: [room]}
  - name: get_humidity
    description: Read a room's humidity.
    parameters: {type: object, properties: {room: {type: string}}, required: [room]}
  - name: start_vacuum
    description: Start the robot vacuum.
    parameters: {type: object, properties: {}}
  - name: dock_vacuum
    description: Send the vacuum to its dock.
    parameters: {type: object, properties: {}}
  - name: play_music
    description: Play an artist's music.
    parameters: {type: object, properties: {artist: {type: string}}, required: [artist]}
  - name: pause_music
    description: Pause the music.
    parameters: {type: object, properties: {}}
  - name: set_volume
    description: Set the speaker volume.
    parameters: {type: object, properties: {percent: {type: integer}}, required: [percent]}
  - name: start_timer
    description: Start a timer.
    parameters: {type: object, properties: {minutes: {type: integer}}, required: [minutes]}
  - name: cancel_timer
    description: Cancel the timer.
    parameters: {type: object, properties: {}}
  - name: arm_alarm
    description: Arm the burglar alarm.
    parameters: {type: object, properties: {}}
  - name: disarm_alarm
    description: Disarm the burglar alarm.
    parameters: {type: object, properties: {}}
  - name: open_garage
    description: Open the garage.
    parameters: {type: object, properties: {}}
  - name: close_garage
    description: Close the garage.
    parameters: {type: object, properties: {}}
