"""Holds each catalogue against the texts that the code has now."""

import os
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

from machine import SOURCES, MachineTest

PLURAL_FORMS = {"de": 2, "ja": 1, "zh_CN": 1}
# What the program fills in, and the patterns that a file dialog reads.
PLACEHOLDER = re.compile(r"\{\w+\}|%[1-9n]|\*\.\w+")


def messages(catalogue: Path) -> dict[tuple[str, str, str], ElementTree.Element]:
    return {(context.findtext("name"), message.findtext("source"), message.findtext("comment", "")): message
            for context in ElementTree.parse(catalogue).iter("context") for message in context.iter("message")}


def faults(source: str, message: ElementTree.Element | None, plural_forms: int) -> list[str]:
    if message is None or message.find("translation").get("type"):
        return ["no translation"]
    is_plural = message.get("numerus") == "yes"
    texts = [form.text or "" for form in message.iter("numerusform" if is_plural else "translation")]
    if len(texts) != (plural_forms if is_plural else 1) or not all(text.strip() for text in texts):
        return ["a form is missing"]
    return [f"other placeholders in {text}" for text in texts
            if set(PLACEHOLDER.findall(text)) != set(PLACEHOLDER.findall(source))]


class TranslationsTest(MachineTest):
    def test_each_text_is_translated_with_its_placeholders(self) -> None:
        template = self.root / "template.ts"
        subprocess.run(["bash", SOURCES / "translations/update.sh", os.environ["LUPDATE"], template], check=True)
        wanted = messages(template)
        self.assertGreater(len(wanted), 2000)
        catalogues = {path.stem.removeprefix("netloom_"): path for path in SOURCES.glob("translations/*.ts")}
        self.assertEqual(catalogues.keys(), PLURAL_FORMS.keys())
        found = []
        for language, path in catalogues.items():
            have = messages(path)
            found += [f"{language}: {key}: no longer in the code" for key in have.keys() - wanted.keys()]
            found += [f"{language}: {key}: {fault}" for key in wanted
                      for fault in faults(key[1], have.get(key), PLURAL_FORMS[language])]
        self.assertFalse(found, "\n".join(["See translations/README.md.", *found[:40]]))

    def test_faults_are_seen(self) -> None:
        for translation in ['<translation type="unfinished">{a}</translation>', "<translation/>",
                            "<translation>{b}</translation>", "<translation>a</translation>"]:
            self.assertTrue(faults("{a}", ElementTree.fromstring(f"<message>{translation}</message>"), 2), translation)
