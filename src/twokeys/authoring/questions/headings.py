"""The words that teachers head their columns with, and name kinds of question by.

They are in English, Welsh, French, German, Spanish, Italian, Portuguese, Dutch and Polish, without accents.
"""

import re
import unicodedata
from collections.abc import Mapping
from typing import Literal, TypeVar

Heading = Literal[
    "prompt", "answer", "numbered answer", "correct", "place", "also", "step", "pair", "wrong", "option",
    "truth", "kind", "tolerance", "explanation", "ignore",
]  # fmt: skip
Meaning = TypeVar("Meaning")


def _by_word(words: Mapping[Meaning, str]) -> dict[str, Meaning]:
    return {word.strip(): meaning for meaning, listed in words.items() for word in listed.split(",")}


_HEADING_WORDS: dict[Heading, str] = {
    "prompt": """question, questions, question text, q, prompt, stem, statement, term, terms, word, front,
        clue, cwestiwn, cwestiynau, enonce, terme, frage, fragen, aufgabe, begriff, pregunta, preguntas,
        enunciado, termino, domanda, domande, pergunta, perguntas, questao, vraag, vragen, pytanie""",
    "answer": """answer, answers, ans, definition, definitions, meaning, translation, back, solution, ateb,
        atebion, diffiniad, reponse, reponses, antwort, antworten, losung, respuesta, respuestas, solucion,
        definicion, risposta, risposte, soluzione, resposta, respostas, antwoord, antwoorden, odpowiedz""",
    "correct": """correct, right, key, answer key, correct answer, correct answers, right answer,
        right answers, correct option, right option, correct choice, cywir, ateb cywir, bonne reponse,
        bonnes reponses, reponse correcte, correcte, richtig, richtige antwort, richtige antworten, korrekt,
        correcta, correcto, respuesta correcta, corretta, risposta corretta, risposta esatta, correta,
        resposta correta, resposta certa, juist, goed, juiste antwoord, goede antwoord, poprawna,
        poprawna odpowiedz""",
    "place": """correct letter, correct number, answer letter, answer number, correct answer number,
        correct option number""",
    "also": """also, also accept, also accepted, accept, accepted, accepted answers, other spellings,
        other spelling, spellings, other answers, alternative answer, alternative answers, alternatives,
        alternative spellings, derbyn hefyd, variantes, auch richtig, varianten, varianti""",
    "step": "step, cam, etape, schritt, paso, passo, stap, krok",
    "pair": "pair, pairs, par, paire, paar, pareja, coppia, para",
    "wrong": """wrong, wrong answer, wrong answers, wrong option, incorrect, incorrect answer,
        incorrect answers, distractor, distractors, decoy, false answer, anghywir, ateb anghywir, faux,
        mauvaise reponse, reponse incorrecte, falsch, falsche antwort, incorrecta, respuesta incorrecta,
        sbagliata, errata, risposta sbagliata, risposta errata, errada, resposta errada, incorreta,
        resposta incorreta, fout, fout antwoord, foute antwoord, bledna, bledna odpowiedz""",
    "option": """option, options, choice, choices, answer option, answer choice, opsiwn, dewis, choix,
        proposition, auswahl, opcion, opzione, opcao, alternativa, optie, keuze, opcja""",
    "truth": """true or false, true false, t f, cywir neu anghywir, vrai ou faux, vrai faux, wahr oder falsch,
        richtig oder falsch, verdadero o falso, vero o falso, verdadeiro ou falso, waar of niet waar""",
    "kind": "kind, type, question type, math o gwestiwn, type de question, typ, fragetyp, tipo, soort",
    "tolerance": """tolerance, margin, margin of error, ±, goddefiant, marge, toleranz, tolerancia,
        tolleranza, tolerantie, tolerancja""",
    "explanation": """explanation, explanations, answer explanation, feedback, why, reason, rationale,
        esboniad, explication, erklarung, erlauterung, begrundung, explicacion, spiegazione, explicacao,
        uitleg, toelichting, wyjasnienie""",
    "ignore": """#, no, nr, n, num, number, id, question #, q #, question no, question number, time,
        time limit, time in seconds, seconds, points, marks, mark, score, topic, subject, category, unit,
        chapter, tags, level, difficulty, image, image link, picture, hint, rhif, amser, marciau, pwnc,
        numero, temps, theme, nummer, zeit, punkte, thema, tiempo, puntos, tema, tempo, punti, pontos, tijd,
        punten, lp, czas, punkty""",
}
_HEADINGS = _by_word(_HEADING_WORDS)
_KINDS = _by_word(
    {
        "choice": """choice, multiple choice, multichoice, single choice, mc, mcq, quiz, amlddewis, qcm, qcu,
            choix multiple, einfachauswahl, opcion multiple, scelta multipla, escolha multipla, meerkeuze""",
        "multi": """multi, several right, checkbox, checkboxes, multiple answer, multiple answers,
            multiple response, multiple select, multi select, mehrfachauswahl""",
        "truefalse": f"truefalse, tf, {_HEADING_WORDS['truth']}",
        "text": """text, short, short text, short answer, shortanswer, type answer, fill in the blank,
            ateb byr, reponse courte, texte, kurzantwort, respuesta corta, texto, risposta breve, tekst""",
        "number": "number, numeric, numerical, rhif, nombre, numerique, zahl, numerisch, numero, getal",
        "match": """match, matching, pairs, paru, appariement, zuordnung, emparejar, abbinamento, koppelen""",
        "order": """order, ordering, sequence, reorder, sort, trefn, ordre, reihenfolge, ordenar, orden,
            ordine, ordem, volgorde""",
        "unmarked": "essay, open, open ended, long answer, paragraph, poll, survey, draw, description, slide",
    }
)
_TRUTHS = _by_word(
    {
        "true": "true, gwir, cywir, vrai, wahr, richtig, verdadero, vero, verdadeiro, waar, prawda",
        "false": "false, gau, anghywir, faux, falsch, falso, onwaar, niet waar, fałsz",
    }
)
_SHORT_TRUTHS = _by_word({"true": "t, v, w, y, yes, ja, oui, si, 1", "false": "f, n, no, nein, nee, non, 0"})
_LANGUAGES = _by_word(
    {
        True: """english, welsh, french, german, spanish, italian, latin, saesneg, cymraeg, anglais, francais,
            englisch, deutsch, latein, ingles, espanol, inglese, italiano, portugues, engels, nederlands"""
    }
)
_REMARK = re.compile(r"\([^()]*\)|\s[-–]\s.*|\n.*")
_COUNTED = re.compile(r"(.*?) ?#? ?(?:\d\d?|(?<!\w)[a-h])")
_LONGEST = 200


def heading(text: str) -> Heading | None:
    words = _folded(_REMARK.sub("", text[:_LONGEST])).replace("ł", "l")
    if words in _HEADINGS:
        return _HEADINGS[words]
    if not (counted := _COUNTED.fullmatch(words)):
        return "tolerance" if text == "+/-" else None
    meaning = _HEADINGS.get(counted[1]) if counted[1] else "option"
    if meaning == "answer":
        return "numbered answer"
    # "Question 1" starts a row, not a column.
    return None if meaning == "prompt" else meaning


def kind(text: str) -> str | None:
    return _KINDS.get(_folded(text))


def truth(text: str, *, short: bool = False) -> str | None:
    """`short` allows those that could be anything else, such as F."""
    word = text.casefold().removesuffix(".")
    return _TRUTHS.get(word) or (_SHORT_TRUTHS.get(_folded(word)) if short else None)


def is_language(text: str) -> bool:
    return _folded(text) in _LANGUAGES


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text[:_LONGEST].casefold())
    return " ".join(re.findall(r"[^\W_]+|[#±]", "".join(c for c in letters if not unicodedata.combining(c))))
