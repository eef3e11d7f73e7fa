#pragma once

#include "base/Shape.h"
#include "base/Value.h"

#include <limits>

namespace netloom {

/// One setting of a layer or a model. The checks, the inspector and `--set` all read this description.
struct Attribute {
    enum class Kind {
        Flag,
        Integer,
        Number,
        Choice,
        Text,
        Expression,   ///< The text of a formula.
        PerAxis,      ///< One whole number, or one for each of `axes` (if empty, of the input's), or one of `choices`.
        Sizes,        ///< A list of sizes. Null and -1 are left for the layer to judge.
        Axes,         ///< Role letters, such as CHW.
        Numbers,      ///< One number or a list.
        Names,        ///< A list of texts.
        ClassWeights, ///< A list of numbers, or an object of them by class name.
        LayerName,
        Path,
        DataSource, ///< A path, `builtin:NAME`, or an object with `path`.
        Anything,   ///< A block's setting, where only the layers that name it can judge it.
    };

    /// A dotted path where it lies inside an object.
    std::string key;
    Kind kind = Kind::Integer;
    Message label;
    Message help;
    /// The heading that the inspector shows it under.
    Message group;
    /// What applies when the key is absent. Null if nothing does, or if `fallbackKey` names another attribute.
    Value fallback;
    std::string fallbackKey;
    /// What a new layer starts with.
    Value starter;
    bool required = false;
    std::vector<std::string> choices;
    double least = std::numeric_limits<double>::lowest();
    double most = std::numeric_limits<double>::max();
    std::string axes;
    /// The key of a choice that the next two depend on.
    std::string dependsOn;
    /// If there are any, the attribute has an effect only with one of these choices.
    std::vector<std::string> onlyWith;
    /// An object of the fallbacks that differ, by choice.
    Value fallbackWith;
    /// The key of an object that may be left out whole. Until it is there, the attribute has no fallback.
    std::string section;
    /// Rarely needed: the inspector folds it away.
    bool advanced = false;
};

using Schema = std::vector<Attribute>;

const Attribute* findAttribute(const Schema& schema, std::string_view key);

bool accepts(const Attribute& attribute, const Value& value);
/// What it accepts, as a phrase: "a whole number of at least 1".
Message expectation(const Attribute& attribute);

/// Reads values through a schema, which supplies the defaults. Both must outlive it.
class Settings {
public:
    Settings(const Schema& schema, const Value& values) : m_schema(&schema), m_values(&values) {}

    bool given(std::string_view key) const { return !m_values->at(key).isNull(); }
    const Value& operator[](std::string_view key) const;
    /// One entry for each axis of a PerAxis attribute, or as given if its axes are open; zeros where it holds a word.
    Sizes perAxis(std::string_view key) const;
    bool applies(const Attribute& attribute) const;

private:
    const Schema* m_schema;
    const Value* m_values;
};

} // namespace netloom
