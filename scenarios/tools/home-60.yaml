# Terse, so that all 60 fit a 4,096-token context with room for a reply.
tools:
  - from: home-20.yaml
  - name: start_dishwasher
    description: Start the dishwasher.
    parameters: {type: object, properties: {}}
  - name: stop_dishwasher
    description: Stop the dishwasher.
    parameters: {type: object, properties: {}}
  - name: start_washer
    description: Start the washing machine.
    parameters: {type: object, properties: {}}
  - name: stop_washer
    description: Stop the washing machine.
    parameters: {type: object, properties: {}}
  - name: start_dryer
    description: Start the clothes dryer.
    parameters: {type: object, properties: {}}
  - name: stop_dryer
    description: Stop the clothes dryer.
    parameters: {type: object, properties: {}}
  - name: brew_coffee
    description: Brew coffee.
    parameters: {type: object, properties: {}}
  - name: boil_kettle
    description: Boil the kettle.
    parameters: {type: object, properties: {}}
  - name: heat_oven
    description: Heat the oven.
    parameters: {type: object, properties: {celsius: {type: number}}, required: [celsius]}
  - name: oven_off
    description: Turn the oven off.
    parameters: {type: object, properties: {}}
  - name: heat_sauna
    description: Heat the sauna.
    parameters: {type: object, properties: {celsius: {type: number}}, required: [celsius]}
  - name: sauna_off
    description: Turn the sauna off.
    parameters: {type: object, properties: {}}
  - name: water_lawn
    description: Water the lawn.
    parameters: {type: object, properties: {minutes: {type: integer}}, required: [minutes]}
  - name: stop_watering
    description: Stop watering the lawn.
    parameters: {type: object, properties: {}}
  - name: start_mower
    description: Start the robot mower.
    parameters: {type: object, properties: {}}
  - name: dock_mower
    description: Send the mower to its dock.
    parameters: {type: object, properties: {}}
  - name: tv_on
    description: Turn the TV on.
    parameters: {type: object, properties: {}}
  - name: tv_off
    description: Turn the TV off.
    parameters: {type: object, properties: {}}
  - name: set_channel
    description: Change the TV channel.
    parameters: {type: object, properties: {channel: {type: integer}}, required: [channel]}
  - name: mute_tv
    description: Mute the TV.
    parameters: {type: object, properties: {}}
  - name: fan_on
    description: Turn the fan on.
    parameters: {type: object, properties: {}}
  - name: fan_off
    description: Turn the fan off.
    parameters: {type: object, properties: {}}
  - name: charge_car
    description: Start charging the car.
    parameters: {type: object, properties: {}}
  - name: stop_charging
    description: Stop charging the car.
    parameters: {type: object, properties: {}}
  - name: get_car_battery
    description: Read the car's charge.
    parameters: {type: object, properties: {}}
  - name: get_solar_output
    description: Read the solar output.
    parameters: {type: object, properties: {}}
  - name: get_power_use
    description: Read the power meter.
    parameters: {type: object, properties: {}}
  - name: get_water_use
    description: Read the water meter.
    parameters: {type: object, properties: {}}
  - name: get_air_quality
    description: Read the air quality.
    parameters: {type: object, properties: {}}
  - name: feed_cat
    description: Feed the cat.
    parameters: {type: object, properties: {}}
  - name: open_gate
    description: Open the gate.
    parameters: {type: object, properties: {}}
  - name: close_gate
    description: Close the gate.
    parameters: {type: object, properties: {}}
  - name: restart_router
    description: Restart the router.
    parameters: {type: object, properties: {}}
  - name: guest_wifi_on
    description: Turn guest wifi on.
    parameters: {type: object, properties: {}}
  - name: guest_wifi_off
    description: Turn guest wifi off.
    parameters: {type: object, properties: {}}
  - name: check_mailbox
    description: Check the mailbox.
    parameters: {type: object, properties: {}}
  - name: test_smoke_alarm
    description: Test the smoke alarm.
    parameters: {type: object, properties: {}}
  - name: read_groceries
    description: Read the grocery list.
    parameters: {type: object, properties: {}}
  - name: clear_groceries
    description: Empty the grocery list.
    parameters: {type: object, properties: {}}
  - name: add_grocery
    description: Add to the grocery list.
    parameters: {type: object, properties: {item: {type: string}}, required: [item]}
