import { typeset } from "@parlour/core/fr";

export const hints = typeset({
  "pass-spades": "Les gros piques sont les plus à même de vous coûter les 13 points de la dame.",
  "pass-suit":
    "Vous videz une couleur, et pourrez vous défausser d’une carte dangereuse quand elle sera demandée.",
  "pass-high": "Ce sont les cartes qui risquent le plus de ramasser des points.",
  "only-card": "C’est la seule carte que vous pouvez jouer.",
  "draw-queen":
    "Vous n’avez rien au-dessus de la dame de pique : jouer pique peut la faire tomber, sans risque pour vous.",
  "lead-low":
    "La plupart des cartes qui restent dans cette couleur sont plus fortes : un autre devra peut-être ramasser.",
  "lead-early":
    "Elle peut faire le pli, mais c’est votre entame la plus sûre, et elle coûterait davantage plus tard.",
  "drop-queen": "Un autre ramasse ce pli, et avec lui les 13 points de la dame.",
  "drop-top-spade": "Vous ne pouvez pas fournir : jetez un pique sur lequel la dame pourrait tomber.",
  discard: "Vous ne pouvez pas fournir : jetez la carte dont le départ rend votre main la plus sûre.",
  "first-trick": "Le premier pli n’a presque jamais de points : c’est le moment de lâcher un gros trèfle.",
  duck: "Elle reste sous la meilleure carte du pli, que vous ne pouvez donc pas ramasser.",
  "free-trick":
    "Vous jouez en dernier, et le pli est sans points : profitez-en pour lâcher une grosse carte.",
  "cheap-trick": "Ce pli devrait coûter moins cher que la carte si vous la gardiez.",
  "cannot-duck": "Vous n’avez rien sous la meilleure carte du pli, et celle-ci devrait vous coûter le moins.",
  "stop-moon":
    "Un joueur a tous les points jusqu’ici. Il suffit qu’un autre en prenne un pour empêcher le grand chelem.",
  "guard-moon":
    "Un joueur a tous les points jusqu’ici : gardez vos grosses cartes pour empêcher le grand chelem.",
});
