id: flashing
engine: defuse
ruleset: overtime
category: co-op
title: Flashing
tagline: Both modules that flash, on the first level.
estimatedMinutes: 5
difficulty: 1
theme: {primary: "#f2b96b", accent: "#9fd8c4", background: "#17130f"}
roles:
  A: {name: Technician}
  B: {name: Expert}
intro: Watch the lights.
manual:
  title: Lights
  modules:
    morse:
      title: The Lamp
      frequencies: {AT: 3.510, TO: 3.520}
    simon:
      title: The Lenses
      rules: ["Otherwise, use table A."]
      tables:
        A:
          - {red: red, yellow: yellow, green: green, blue: blue}
          - {red: blue, yellow: green, green: yellow, blue: red}
levels:
  - {id: lights, title: Lights, seconds: 600, modules: [morse, simon], keyName: Lamp Key}
successEnding: Dark at last.
fixtures:
  - {module: {kind: morse, signal: .-/-}, solution: 3.510}
  - {module: {kind: simon, flashes: [red]}, solution: red}
