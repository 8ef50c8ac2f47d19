language: es
nlu:
- intent: saludar
  examples: |
    - hola
    - buenos días
    - buenas tardes
    - buenas
    - hola qué tal
    - hola buenas
    - buenas noches
    - hey
- intent: agradecer
  examples: |
    - gracias
    - muchas gracias
    - mil gracias
    - gracias por todo
    - vale gracias
    - gracias por la ayuda
    - muy amable
    - te lo agradezco
- intent: comprar_bici
  examples: |
    - quiero comprar una bici
    - quiero comprar una bici de [montaña](tipo)
    - busco una bicicleta [eléctrica](tipo) para comprar
    - vendéis bicis de [carretera](tipo)
    - quiero comprar una bici por [500 euros](presupuesto)
    - me gustaría comprar una [plegable](tipo)
    - busco una bici nueva de menos de [300 euros](presupuesto)
    - qué bicis tenéis a la venta
- intent: alquilar_bici
  examples: |
    - quiero alquilar una bici
    - alquilar una bici para [mañana](fecha)
    - quiero alquilar una [eléctrica](tipo) por [dos días](duracion)
    - puedo alquilar una bici de [montaña](tipo)
    - alquiler de bicis
    - necesito alquilar una bici el [sábado](fecha)
    - alquilar una bicicleta [3 horas](duracion)
    - alquiláis bicicletas
- intent: pedir_reparacion
  examples: |
    - necesito reparar mi bici
    - quiero arreglar los [frenos](pieza)
    - tengo la [cadena](pieza) rota
    - cita para el taller el [lunes](fecha)
    - podéis reparar la [rueda](pieza)
    - mi bici está rota
    - quiero llevar la bici a reparar [mañana](fecha)
    - hay que cambiar la [cadena](pieza)
- intent: estado_reparacion
  examples: |
    - está lista mi bici
    - cómo va mi reparación
    - cuándo estará lista mi bici
    - estado de mi reparación
    - ya puedo recoger mi bici
    - habéis arreglado ya los [frenos](pieza)
    - estará lista para el [lunes](fecha)
    - ya está reparada mi bicicleta
- intent: horario
  examples: |
    - cuál es el horario
    - a qué hora abrís
    - a qué hora cerráis
    - abrís el [sábado](fecha)
    - estáis abiertos [hoy](fecha)
    - horario de la tienda
    - cuándo abre la tienda
    - qué horario tenéis [mañana](fecha)
slots:
  tipo:
    values: {montaña: [mtb, btt], carretera: [ruta], eléctrica: [e-bike, ebike], plegable: [], urbana: [paseo], infantil: []}
    ask: ["¿Qué tipo de bici?"]
  pieza: {type: text, ask: ["¿Qué pieza falla?"]}
  fecha: {type: date, ask: ["¿Para qué día?"]}
  duracion: {type: duration, ask: ["¿Por cuánto tiempo?"]}
  presupuesto: {type: money, ask: ["¿Cuál es tu presupuesto?"]}
