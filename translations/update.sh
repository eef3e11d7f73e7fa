#!/usr/bin/env bash
# update.sh LUPDATE CATALOGUE... brings catalogues up to date with the code.
# Line numbers are left out, so that moving code changes none.
cd "$(dirname "$0")/.." || exit
exec "$1" app core gpu -I app -I core -extensions cpp,h -locations none -no-obsolete \
    -tr-function-alias QT_TRANSLATE_NOOP+=NL_TR,QT_TRANSLATE_N_NOOP+=NL_TR_N -ts "${@:2}"
