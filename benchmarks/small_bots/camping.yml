language: fr
nlu:
- intent: affirmer
  examples: |
    - oui
    - ouais
    - d'accord
    - ok
    - oui merci
    - c'est ça
    - bien sûr
    - parfait
- intent: refuser
  examples: |
    - non
    - non merci
    - pas du tout
    - pas vraiment
    - je ne pense pas
    - jamais
    - ce n'est pas ça
    - non non
- intent: reserver
  examples: |
    - je veux réserver
    - je voudrais réserver un [emplacement](hebergement)
    - réserver un [mobil-home](hebergement) pour [4](personnes) personnes
    - je veux réserver pour [demain](date)
    - réserver un [chalet](hebergement) pour [une semaine](duree)
    - je voudrais réserver [3 nuits](duree) à partir du [10 juillet](date)
    - une réservation pour [deux](personnes) personnes
    - réserver au nom de [Martin](nom)
    - avez-vous un [chalet](hebergement) libre [samedi](date)
- intent: annuler
  examples: |
    - je veux annuler
    - annuler ma réservation
    - annuler la réservation au nom de [Dupont](nom)
    - je dois annuler mon séjour
    - annulez mon [chalet](hebergement)
    - je voudrais annuler pour le [10 juillet](date)
    - nous ne pouvons plus venir
    - comment annuler ma réservation
- intent: tarifs
  examples: |
    - quels sont vos tarifs
    - combien coûte un [emplacement](hebergement)
    - quel est le prix d'un [mobil-home](hebergement)
    - c'est combien pour [3 nuits](duree)
    - prix pour [4](personnes) personnes
    - combien ça coûte
    - tarif pour [une semaine](duree)
    - je voudrais connaître les prix
- intent: equipements
  examples: |
    - avez-vous une piscine
    - y a-t-il le wifi
    - quels sont les équipements
    - est-ce qu'il y a un restaurant
    - y a-t-il une laverie
    - quels services proposez-vous
    - avez-vous une aire de jeux
    - il y a des douches
- intent: signaler_probleme
  examples: |
    - j'ai un problème
    - il n'y a pas d'eau chaude
    - la douche ne marche pas
    - problème d'électricité dans le [mobil-home](hebergement)
    - il y a une fuite dans le [chalet](hebergement)
    - les toilettes sont sales
    - je veux signaler un problème
    - le frigo est en panne
slots:
  hebergement:
    values: {emplacement: [parcelle], mobil-home: [mobile home, bungalow], chalet: [cabane], yourte: [], tente safari: [lodge]}
    ask: ["Quel hébergement ?"]
  date: {type: date, ask: ["Pour quelle date ?"]}
  duree: {type: duration, ask: ["Pour combien de temps ?"]}
  personnes: {type: number, ask: ["Combien de personnes ?"]}
  nom: {type: name, ask: ["À quel nom ?"]}
