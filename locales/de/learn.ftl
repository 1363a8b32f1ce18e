techniques = Techniken
techniques-intro = Mit einer Technik bestimmst du ein Feld sicher, ohne zu raten. Lies die Lektion und mach dann die Übung. Die Sterne zeigen, ab welcher Stufe du sie brauchst.
background = Hintergrund
right = Richtig
wrong = Falsch

## The tutorial

tutorial = Einführung
tutorial-gist = Die Regeln und ein erstes Rätsel
tutorial-rule-title = { $rule ->
        [1] Regel 1 von 3: Nie drei am Stück
        [2] Regel 2 von 3: Gleichgewicht
       *[3] Regel 3 von 3: Keine Reihe doppelt
    }
tutorial-rule = { $rule ->
        [1] In jedes Feld kommt { a-symbol } oder { an-other-symbol }. Felder mit Punkt sind vorgegeben. Drei Gleiche am Stück sind verboten, waagerecht wie senkrecht.
        [2] Jede Zeile und jede Spalte hat gleich viele { symbols } wie { other-symbols }.
       *[3] Zeilen und Spalten heißen Reihen. Keine Zeile und keine Spalte darf doppelt vorkommen.
    }
tutorial-reason = { $rule ->
        [1] Noch { a-symbol }, und es wären drei am Stück.
        [2] Die Zeile hatte ihre drei { symbols } schon.
       *[3] Andersherum wäre sie eine Kopie der Zeile darüber.
    }
tutorial-your-turn = Jetzt du: Fülle das markierte Feld
tutorial-how = Tippe einmal für { symbol }, zweimal für { other-symbol }. Beim dritten Mal ist es wieder leer.
tutorial-again = Tippe das Feld erneut an, um es zu ändern.
tutorial-start-playing = Losspielen

coach-title = Dein erstes Rätsel
coach-find = { $tactic ->
        [pair] Finde zuerst ein Paar
        [gap] Gut. Finde nun eine Lücke
       *[count] Gut. Zähle nun ab
    }
coach-find-detail = { $tactic ->
        [pair] Im Rahmen stehen zwei Gleiche am Stück. Regel 1 verbietet ein drittes, also kommt daneben die andere Sorte. Tippe einmal für { symbol }, zweimal für { other-symbol }.
        [gap] Im Rahmen liegt ein leeres Feld zwischen zwei Gleichen. Trage dort die andere Sorte ein.
       *[count] Eine Sechserreihe hat drei von jeder Sorte. Im Rahmen ist eine Sorte komplett, also bleibt nur die andere.
    }
coach-go-on = { $tactic ->
        [pair] Gut. Nun das andere Ende
       *[other] Gut. Da geht noch mehr
    }
coach-go-on-detail = Derselbe Zug füllt noch ein Feld im Rahmen.
coach-later = Stimmt, aber das kommt später
coach-later-detail = Fülle erst ein Feld im Rahmen, { $tactic ->
        [pair] neben dem Paar
        [gap] in der Lücke
       *[count] durch Abzählen
    }.
coach-wrong = Dorthin gehört { no-symbol }
coach-show = Zeig mir ein Feld
coach-finish = Das ist alles. Löse nun den Rest
coach-finish-detail = Suche in jeder Zeile und Spalte nach Paaren und Lücken oder zähle ab. Jeder Zug macht neue möglich.
coach-solved = Geschafft
coach-solved-detail = Diese drei Züge lösen jedes Rätsel der Stufe ★ Leicht. Steckst du fest, zeigt „Tipp“ den nächsten.

## Lessons

lesson-gist = { $tactic ->
        [pair] Zwei Gleiche am Stück
        [gap] Ein Feld zwischen zwei Gleichen
        [count] Eine Sorte ist komplett
        [sign] Über ein = oder × hinweg
        [duplicate] Keine fertige Reihe kopieren
        [linked] Ein Zeichen zwischen leeren Feldern
        [enumeration] Probieren: Die Reihe scheitert
        [combined] Probieren: Eine Kopie entsteht
       *[lookahead] Probieren und weiterdenken
    }
lesson-idea = { $tactic ->
        [pair] Drei Gleiche am Stück sind verboten. Folgen in einer Zeile oder Spalte zwei { symbols } aufeinander, gehört also an beide Enden des Paars { an-other-symbol }. Für zwei { other-symbols } gilt das Umgekehrte.
        [gap] Umschließen zwei { symbols } ein leeres Feld, ergäbe { a-symbol } dort drei am Stück. Also gehört { an-other-symbol } hinein. Für zwei { other-symbols } gilt das Umgekehrte.
        [count] Jede Reihe, also jede Zeile und jede Spalte, hat gleich viele { symbols } wie { other-symbols }. Hat eine Reihe schon alle ihre { symbols }, gehören in die leeren Felder { other-symbols }, und umgekehrt. Paar, Lücke und Abzählen heißen zusammen die Grundtechniken.
        [sign] Manche Rätsel haben Zeichen zwischen den Feldern. Ein = sagt, dass seine zwei Felder gleich sind, ein ×, dass sie verschieden sind. Steht auf einer Seite { a-symbol }, folgt nach einem = dasselbe und nach einem × { an-other-symbol }. Das ist ein einfacher Zug, wie ein Paar.
        [duplicate] Keine Zeile und keine Spalte darf doppelt vorkommen. Fehlen in einer Zeile nur noch { a-symbol } und { an-other-symbol }, gibt es zwei Varianten. Wäre die eine die Kopie einer fertigen Zeile, muss die andere stimmen. Bei Spalten geht es genauso.
        [linked] Ein Zeichen hilft auch, solange beide Felder leer sind. Ein = steht für zwei Gleiche: Das können keine { symbols } sein, wenn daneben { a-symbol } steht oder nur noch { a-symbol } fehlt. Ein × steht für eins von jeder Sorte, das kannst du schon mitzählen.
        [enumeration] Setze probeweise { a-symbol-accusative } in ein Feld und fülle nur diese Zeile oder Spalte im Kopf aus. Entstehen drei Gleiche am Stück, gehört { an-other-symbol } in das Feld. Am leichtesten geht das, wenn von einer Sorte nur noch ein Symbol fehlt. Dieselben Felder findest du, wenn du alle Varianten der Reihe auflistest.
        [combined] Setze probeweise { a-symbol-accusative } in ein Feld und fülle die Reihe im Kopf aus, wie bei der Reihenprobe. Entsteht die Kopie einer fertigen Zeile oder Spalte, gehört { an-other-symbol } in das Feld. So kombinierst du Reihenprobe und Reihenvergleich.
       *[lookahead] Manchmal legt keine Zeile oder Spalte allein etwas fest. Nimm dann an, in einem Feld stehe { a-symbol }, und mach mit den anderen Techniken weiter. Wird dabei eine Regel verletzt, gehört { an-other-symbol } in das Feld. Für Rätsel von Nuleen brauchst du das nie, für fremde vielleicht.
    }
lesson-spotting-title = So wirst du fündig
lesson-spotting = { $tactic ->
        [pair] Suche zwei Nachbarfelder derselben Farbe mit einem leeren Feld an einem Ende. Jeder Eintrag kann ein neues Paar bilden, schau also auch in die andere Richtung.
        [gap] Suche ein einzelnes leeres Feld mit derselben Farbe auf beiden Seiten: links und rechts oder oben und unten.
        [count] Zähle in Reihen, die fast voll sind oder in denen eine Farbe überwiegt. Im Spielmenü kannst du einblenden, was jeder Reihe noch fehlt.
        [sign] Sieh dir bei jedem Feld, das du füllst, seine vier Seiten an. Ein Zeichen führt oft zum nächsten.
        [duplicate] Suche eine Zeile oder Spalte mit genau zwei leeren Feldern. Vergleiche sie mit den fertigen Reihen derselben Richtung: Stimmt eine sonst überall mit ihr überein?
        [linked] Geh die Zeichen zwischen zwei leeren Feldern durch. Sieh bei einem = auf die Felder an beiden Enden und zähle die Reihe ab. Zähle bei einem × eins von jeder Sorte dazu: Ist dann eine Sorte komplett?
        [enumeration] Suche eine Reihe, in der von einer Sorte nur noch ein Symbol fehlt. Probiere es in jedem leeren Feld aus: Oft bleiben dann drei der anderen Sorte am Stück, und das Feld scheidet aus. Achte in längeren Reihen auf Abschnitte aus drei Feldern ohne diese Sorte: Jeder braucht eines ihrer Symbole, und zusammen verbrauchen sie vielleicht alle übrigen.
        [combined] Suche eine Reihe mit drei oder vier leeren Feldern, die sonst überall mit einer fertigen Reihe derselben Richtung übereinstimmt.
       *[lookahead] Probiere ein Feld in einer Reihe aus, für die nur zwei Varianten bleiben, denn daraus folgt viel. Nutze „Notiz“, dann kannst du den ganzen Versuch auf einmal verwerfen.
    }
lesson-compare = Lass das Gitter vergleichen
lesson-compare-detail = Der Zähler neben einer Reihe zeigt, was ihr fehlt. Tippe darauf: Nur fertige Reihen, die noch passen, bleiben hell. Schalte im Spiel „Zähler“ unter dem Gitter ein. Das gilt nicht als Tipp.
lesson-next-example = Nächstes Beispiel
lesson-another = Noch ein Beispiel
lesson-practise = Üben
lesson-next = Nächste Lektion
back-to-game = Zurück zum Spiel

## Drills

drill = Übung
drill-title = Übung: { $technique }
drill-task = { $tactic ->
        [pair] Finde ein leeres Feld am Ende eines Paars.
        [gap] Finde ein leeres Feld zwischen zwei Gleichen.
        [count] Finde eine Reihe, in der eine Sorte komplett ist, und fülle dort ein Feld.
        [sign] Finde ein Zeichen zwischen einem gefüllten und einem leeren Feld.
        [duplicate] Finde eine Reihe mit zwei leeren Feldern, die zur Kopie einer fertigen werden könnte.
        [linked] Finde ein Zeichen zwischen zwei leeren Feldern, das ein Feld seiner Reihe festlegt.
        [enumeration] Finde ein Feld, in dem ein Symbol die Reihe scheitern ließe, und setze das andere.
        [combined] Finde ein Feld, in dem ein Symbol zur Kopie einer fertigen Reihe führt, und setze das andere.
       *[lookahead] Finde ein Feld, in dem ein Symbol zu einem Regelverstoß führt, und setze das andere.
    }
drill-how = Fülle das Feld aus wie im Spiel.
drill-place = { $done } von { $count } Aufgaben erledigt
drill-shown = Hier ist eines
drill-shown-detail = Diese Aufgabe zählt als nicht gelöst.
drill-right-detail = Weiter geht’s.
drill-true = Stimmt, aber nicht mit dieser Technik
drill-true-detail = In der Lösung steht dort { a-symbol }, aber diese Technik zeigt das noch nicht. Versuche ein anderes Feld.
drill-wrong-explained = Dort kann { no-symbol } stehen. Der Grund:
drill-wrong-far = Dort kann { no-symbol } stehen, auch wenn kein einzelner Schritt das zeigt. Hier ist ein sicheres Feld.
drill-score = { $right } von { $count } richtig in { $time }
drill-first-round = Deine erste Runde in dieser Größe.
drill-new-best = Neuer Rekord. Bisher: { $score }.
drill-best-stands = Dein Rekord: { $score }.
drill-again = Noch eine Runde
drill-read-lesson = Lektion lesen

## Progress

done = Erledigt
progress-lesson = Lektion erledigt
progress-best = Rekord: { drill-score }, { $size }
progress-answers = { $right } von { $tried } richtig

pace = Dein Tempo
pace-technique = Technik
pace-usual = Übliche Zeit
pace-trend = Trend
pace-faster = Schneller, vorher { $time }
pace-slower = Langsamer, vorher { $time }
pace-steady = Stabil
pace-no-trend = Noch offen
pace-advice = Bei „{ $technique }“ kannst du am meisten Zeit gewinnen: Du suchst jeweils etwa { $time }.
pace-practise = Üben: { $technique }
pace-method = Aus deinen zuletzt gelösten Rätseln aller Größen: die Zeit, um ein Feld zu finden, wenn diese Technik nötig war.

## The review

review-nothing = Nichts zu analysieren
review-nothing-detail = Diese Vorgaben ergeben kein Rätsel mit genau einer Lösung.
review-timeline = Zeitleiste
review-legend = { $stalls ->
        [0] Einfache Züge reichen hier bis zum Schluss.
        [one] Rauten zeigen, wo einfache Züge nicht reichen: auf diesem Weg einmal.
       *[other] Rauten zeigen, wo einfache Züge nicht reichen: auf diesem Weg { $stalls }-mal.
    }
review-next-stall = Nächste Raute
review-your-solve = Dein Weg
review-solution = Lösung
review-summary = { $time } · { $mistakes ->
        [0] ohne Fehler
       *[other] { $mistakes } Fehler
    } · { hint-count }
moment-pause = Längste Denkpause: { $time }
moment-mistake = Fehler in { place }
moment-hint = { $mistakes ->
        [0] Tipp geholt
        [one] Ein Tipp fand einen Fehler
       *[other] Ein Tipp fand { $mistakes } Fehler
    }
moment-further = Der Tipp ging weiter
moment-check = Gitter geprüft
frame-start = Die Vorgaben
frame-move = Dein Zug
frame-state = { $mistakes ->
        [0] Bei { $time }, ohne Fehler.
        [one] Bei { $time }, mit einem falschen Eintrag.
       *[other] Bei { $time }, mit { $mistakes } falschen Einträgen.
    }
frame-mistake = { $others ->
        [0] Bei { $time } hast du dort { a-symbol-accusative } gesetzt.
       *[other] Bei { $time } hast du dort { a-symbol-accusative } gesetzt. Andere Fehler sind ausgeblendet.
    }
frame-guess = Bei { $time } hast du dort { a-symbol-accusative } gesetzt. Noch legte keine Technik das Feld fest, und richtig ist { an-other-symbol }.
frame-hint = Bei { $time }. Das hat er gezeigt.
frame-hint-unknown = Bei { $time }. Was er gezeigt hat, hat eine ältere Version von Nuleen nicht gespeichert.
frame-pause = Ab { $time }. Das war der einfachste Schritt.

## Levels

levels = Stufen
levels-gist = Was die Sterne bedeuten und was als Nächstes passt
levels-intro = Die Sterne sagen, welche Techniken ein Rätsel verlangt, egal in welcher Größe: nie weniger und nie mehr.
level-asks = { $level ->
        [1] Paare, Lücken und Abzählen genügen. Zusammen heißen sie die Grundtechniken.
        [2] Irgendwann reichen die Grundtechniken nicht, und du musst die Kopie einer fertigen Zeile oder Spalte vermeiden.
        [3] Du musst ein Feld ausprobieren und sehen, dass seine Zeile oder Spalte scheitert. Bis zu 3-mal reichen die Grundtechniken nicht.
        [4] Genauso, aber die Grundtechniken reichen bis zu 4-mal nicht.
       *[5] Du musst ein Feld ausprobieren und sehen, dass seine Zeile oder Spalte zur Kopie einer fertigen wird.
    }
levels-outline = Hohle Sterne
levels-outline-detail = Eingegebene oder geteilte Rätsel bekommen eine Schätzung in hohlen Sternen, etwa ☆☆☆. Sie wird genauso ermittelt. Bei ☆☆☆☆☆+ musst du ein Feld ausprobieren und weiterdenken, was Rätsel von Nuleen nie verlangen.
levels-try-next = Als Nächstes: { $stars } { $name }
levels-progress = Auf dieser Stufe hast du { $solves } Rätsel ohne Tipps gelöst. Ab { $needed } bist du bereit für mehr.
levels-mastered = Du hast die höchste Stufe gemeistert. Versuche sie auf einem größeren Gitter.
levels-play = Diese Stufe spielen

## Families

families = Familien
families-gist = Warum manche Lösungen selten sind
families-intro = Drehe ein gelöstes Gitter, spiegle es oder tausche die Farben: Es bleibt gelöst. Alle Gitter, die so entstehen, sind Mitglieder einer Familie.
families-found = { $found } von { $total } Mitgliedern gefunden
families-find-others = Finde die übrigen mit den Tasten.
families-all-found = Alle { $total } Mitglieder
families-smaller = Die meisten Familien haben 16 Mitglieder. Ein symmetrisches Gitter geht in sich selbst über, seine Familie ist also kleiner. Wähle eine Familiengröße:
families-members = Mitglieder
families-rare = Was „Selten“ bedeutet
families-rare-detail = Familien mit 2 oder 4 Mitgliedern sind selten. Wähle für ein neues Rätsel den Typ „Selten“ und löse es, dann kommt seine Familie in deine Sammlung. Jedes seltene Gitter sieht nach einer halben Drehung gleich aus. Das kannst du beim Lösen nutzen.
families-all = Alle Familien
families-count-as-one = Für Ergebnisse und Favoriten zählen alle Mitglieder einer Familie als ein Rätsel.
families-see-collection = Zur Sammlung
