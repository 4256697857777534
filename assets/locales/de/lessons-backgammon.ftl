lesson-bg-moving = Backgammon: Ziehen
lesson-bg-moving-about = Richtung, Würfel und Pasch

lesson-direction = Richtung und Aufbau
lesson-direction-ask = Deine 15 Steine starten auf 24, 13, 8 und 6 und laufen abwärts in dein Heimfeld, 6 bis 1. Ziehe mit dieser 6 und 5 einen von 24 nach 18 und nach 13, dann drücke „Fertig“.
lesson-direction-right = Elf Punkte näher am markierten Heimfeld. Dein Gegner läuft andersherum. Wer zuerst alle 15 heimbringt und auswürfelt, gewinnt.
lesson-direction-wrong = Auch das ist erlaubt. Ziehe diesmal aber einen Stein mit beiden Würfeln: von 24, ganz hinten, nach 18 und dann nach 13.

lesson-moving = Ein Zug je Würfel
lesson-moving-ask = Zu Beginn wirft jeder einen Würfel; wer höher wirft, zieht beide. Jeder Würfel ist ein Zug, mit einem Stein oder zweien. Bringe mit dieser 3 und 1 zwei auf deinen 5er-Punkt.
lesson-moving-right = Zwei Steine zusammen sind sicher, und der Punkt gehört dir. So spielt man 3 und 1 zur Eröffnung am besten.
lesson-moving-one = Ein Stein hat beide Würfel verbraucht und steht jetzt allein auf 4. Ziehe die 3 mit einem Stein von 8 und die 1 mit einem von 6.
lesson-moving-wrong = Zähle vom 5er-Punkt zurück: Welcher deiner Steine ist 3 entfernt, welcher 1?

lesson-doubles = Pasch
lesson-doubles-ask = Ein Pasch, zwei gleiche Zahlen, wird viermal gezogen. Bringe mit deinen vier Sechsen je zwei Steine auf die markierten Punkte.
lesson-doubles-right = Vier Züge, 24 Punkte weiter, und kein Stein steht allein.
lesson-doubles-wrong = Alle vier Sechsen sind gezogen, aber nicht auf die Markierungen. Ziehe zwei Steine von 24 nach 18 und zwei von 13 nach 7.

lesson-bg-contact = Backgammon: Der Kampf
lesson-bg-contact-about = Blockieren, schlagen, einwürfeln

lesson-blocks = Blockaden
lesson-blocks-ask = Auf zwei oder mehr gegnerischen Steinen darfst du nicht landen, auch nicht zwischen deinen beiden Würfeln. Bringe mit dieser 5 und 3 einen Stein von 24 nach 16.
lesson-blocks-right = Die 5 zuerst hätte auf die blockierte 19 geführt. Die 3 zuerst geht, denn überspringen darfst du jeden Punkt.
lesson-blocks-illegal = Dieser Punkt ist blockiert. Dein Gegner hält 19, 17, 12 und 1. Ziehe von 24 erst die 3 und dann die 5.
lesson-blocks-wrong = Erlaubt, aber der Stein ist nicht auf 16 angekommen. Ziehe beide Würfel mit ihm, die 3 zuerst.
lesson-blocks-build-ask = Blockiere nun deinen Gegner, dessen letzte zwei Steine auf deinem 1er-Punkt warten. Sichere dir mit dieser 6 und 1 drei Punkte in Folge.
lesson-blocks-build-right = Die beiden Steine können keine 5 und keine 6 mehr ziehen. Über sechs Punkte in Folge, eine Prime, kommt niemand hinweg.
lesson-blocks-build-wrong = Zum Blockieren eines Punkts braucht es zwei Steine. Du hältst 8 und 6: Bringe zwei auf den Punkt dazwischen.
lesson-blocks-higher-ask = Wenn möglich, musst du beide Würfel ziehen. Hier ist 13 blockiert: Dein letzter Stein kann die 6 oder die 5 ziehen, aber nicht beide. Nur eine ist erlaubt: Welche?
lesson-blocks-higher-right = Lässt sich nur einer der Würfel ziehen, muss es der höhere sein. Geht keiner, setzt du aus.
lesson-blocks-higher-illegal = Das wäre die 5. Geht nur der eine oder der andere Würfel, musst du den höheren ziehen.

lesson-hitting = Schlagen
lesson-hitting-ask = Ein einzelner Stein ist ein Blot. Landest du auf ihm, ist er geschlagen. Dein Gegner hat einen auf 10 stehen lassen: Schlage ihn mit dieser 2 und 1.
lesson-hitting-right = Der geschlagene Stein kommt auf die Bar in der Mitte und muss den ganzen Weg von vorn beginnen.
lesson-hitting-wrong = Der Blot steht noch. Er ist 3 von deinen Steinen auf 13 entfernt: Ziehe die 2 und dann mit demselben Stein die 1.
lesson-hitting-illegal = Nur ein einzelner Stein lässt sich schlagen: Zwei oder mehr blockieren den Punkt. Beginne von 13 mit der 2.

lesson-entering = Von der Bar einwürfeln
lesson-entering-ask = Du wurdest geschlagen. Bis der Stein eingewürfelt ist, zieht kein anderer: Eine 1 bringt ihn auf 24, eine 2 auf 23, eine 6 auf 19. Würfle ein, dann ziehe den anderen Würfel.
lesson-entering-right = Die 6 war blockiert, also hast du mit der 2 eingewürfelt. Wären beide blockiert gewesen, hättest du ganz ausgesetzt.
lesson-entering-illegal = Der Stein auf der Bar zieht zuerst, und 19 ist blockiert: Würfle mit der 2 auf 23 ein und ziehe dann eine 6.

lesson-bg-winning = Backgammon: Gewinnen
lesson-bg-winning-about = Auswürfeln, Gammons und der Doppler

lesson-bearing = Auswürfeln
lesson-bearing-ask = Sind alle 15 Steine im Heimfeld, darf jeder Würfel einen vom Punkt seiner Zahl herausnehmen. Bringe deinen letzten Stein heim und würfle einen aus.
lesson-bearing-right = Einer ist draußen, vierzehn fehlen noch. Wird jetzt ein Stein von dir geschlagen, muss er erst zurück ins Heimfeld, bevor du weiter auswürfelst.
lesson-bearing-wrong = Alle sind im Heimfeld, aber keiner ist draußen. Ziehe mit der 3 von 9 nach 6; dann würfelt die 6 einen aus.
lesson-bearing-illegal = Solange ein Stein außerhalb deines Heimfelds steht, wird nicht ausgewürfelt. Ziehe zuerst den auf 9.
lesson-bearing-high-ask = Ist die Zahl höher als all deine besetzten Punkte, nimmt sie einen Stein vom höchsten. Würfle mit dieser 6 und 2 zwei aus.
lesson-bearing-high-right = Die 6 hat den Stein von 4 genommen, die 2 einen von 2. Würfle im Rennen aus, wann immer du kannst.
lesson-bearing-high-wrong = Im Heimfeld zu ziehen ist erlaubt, aber so ist nur ein Stein draußen. Nimm die 6 für den Stein auf 4.
lesson-bearing-high-illegal = Die 6 darf nur von deinem höchsten Punkt einen Stein nehmen. Die 2 nimmt einen vom 2er-Punkt.

lesson-gammons = Gammons
lesson-gammons-ask = Ein Sieg zählt 1 Punkt. Hat der Verlierer nichts ausgewürfelt, ist es ein Gammon und zählt 2. Dein Gegner hat noch keinen draußen: Beende die Partie jetzt.
lesson-gammons-right = Ein Gammon: { $own } Punkte. Stünde noch ein gegnerischer Stein auf der Bar oder in deinem Heimfeld, wäre es ein Backgammon und zählte 3.
lesson-gammons-wrong = Ein Stein blieb stehen, und dein Gegner konnte auswürfeln. Das Gammon ist dahin. Jeder Würfel kann einen herausnehmen.
lesson-gammons-save-ask = Diese Partie ist verloren: Dein Gegner wird im nächsten Zug fertig. Doch mit dieser 4 und 1 kannst du das Gammon noch abwenden.
lesson-gammons-save-right = Ein Stein draußen genügt: Du verlierst { $other } Punkt statt 2.
lesson-gammons-save-wrong = Keiner ist draußen, also ist es ein Gammon und kostet { $other } Punkte. Die 4 allein bringt deinen letzten Stein heim, dann ist die 1 frei.

lesson-cube = Der Doppler
lesson-cube-ask = Vor deinem Wurf darfst du anbieten, den Einsatz zu verdoppeln. Hier gewinnst du mit 25 der 36 Würfe; mit den übrigen verlierst du. Würfeln oder doppeln?
lesson-cube-right = Du bist Favorit, und dies ist deine letzte Chance, den Einsatz zu erhöhen. Dein Gegner hat angenommen: Die Partie zählt jetzt 2, und der Doppler gehört ihm.
lesson-cube-wrong = Das gewinnst du viel öfter, als du es verlierst, und später kannst du nicht mehr doppeln. Spiele um das Doppelte.
lesson-cube-take-ask = Jetzt wirst du gedoppelt. Passt du, verlierst du 1 Punkt; nimmst du an, geht es um 2. Du gewinnst nur, wenn dein Gegner es nicht schafft: bei 10 der 36 Würfe.
lesson-cube-take-right = In 36 solchen Partien kostet Passen 36 Punkte. Annehmen verliert 52 und gewinnt 20, kostet also 32. Nimm an, wenn du mehr als jede vierte Partie gewinnst.
lesson-cube-take-wrong = Du liegst hinten, aber nicht weit genug. In 36 solchen Partien kostet Passen 36 Punkte; Annehmen verliert 52 und gewinnt 20, kostet also nur 32.
lesson-cube-drop-ask = Wieder gedoppelt. Diesmal scheitert dein Gegner nur mit 2 und 1: bei 2 der 36 Würfe. Annehmen oder passen?
lesson-cube-drop-right = Das ist weit weniger als jede vierte Partie. Passen kostet 1 Punkt, Annehmen fast immer 2.
lesson-cube-drop-wrong = In 36 solchen Partien verliert Annehmen 68 Punkte und gewinnt 4, Passen kostet dagegen 36. Zum Annehmen musst du jede vierte gewinnen.
