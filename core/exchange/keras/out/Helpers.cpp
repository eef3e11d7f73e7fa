#include "exchange/keras/out/Helpers.h"

#include "exchange/keras/out/HelperTexts.h"

#include <algorithm>
#include <cctype>
#include <vector>

namespace netloom::keras::out {
namespace {

const std::vector<std::string_view>& helpersLastFirst()
{
    static const std::vector<std::string_view> helpers = [] {
        std::vector<std::string_view> all(trainingHelpers().rbegin(), trainingHelpers().rend());
        all.insert(all.end(), layerHelpers().rbegin(), layerHelpers().rend());
        return all;
    }();
    return helpers;
}

std::string_view nameOf(std::string_view helper)
{
    const std::size_t start = helper.find(' ') + 1;
    return helper.substr(start, helper.find_first_of("(:", start) - start);
}

/// Whether `name` stands in the code before one of `followers`, and not as an attribute or the end of another name.
bool uses(const std::string& code, std::string_view name, std::string_view followers)
{
    for (std::size_t at = code.find(name, 1); at != std::string::npos; at = code.find(name, at + 1)) {
        const char before = code[at - 1];
        if (before != '.' && before != '_' && std::isalnum(static_cast<unsigned char>(before)) == 0 &&
            followers.find(code[at + name.size()]) != std::string_view::npos)
            return true;
    }
    return false;
}

} // namespace

Prelude preludeFor(std::string code)
{
    Prelude prelude;
    for (const std::string_view helper : helpersLastFirst()) {
        if (!uses(code, nameOf(helper), "(,)"))
            continue;
        const std::string decorator =
            helper.starts_with("class") ? "@keras.saving.register_keras_serializable()\n" : "";
        prelude.definitions.insert(0, "\n\n" + decorator + std::string(helper));
        code += helper;
    }
    const auto ifUsed = [&](const char* name, const char* text) {
        return std::string(uses(code, name, ".(") ? text : "");
    };
    const std::string standard = ifUsed("json", "import json\n") + ifUsed("math", "import math\n") +
                                 ifUsed("Path", "from pathlib import Path\n");
    prelude.imports = standard + (standard.empty() ? "" : "\n") + "import keras\n" +
                      ifUsed("np", "import numpy as np\n") + "from keras import layers" + ifUsed("ops", ", ops") +
                      "\n" + ifUsed("schedules", "from keras.optimizers import schedules\n");
    return prelude;
}

bool isHelperName(std::string_view name)
{
    return std::ranges::find(helpersLastFirst(), name, nameOf) != helpersLastFirst().end();
}

} // namespace netloom::keras::out
