#include "templates/FromData.h"

#include "data/Binding.h"
#include "data/Description.h"
#include "data/Notices.h"
#include "data/Padding.h"
#include "data/Readers.h"
#include "data/images/ImageBinding.h"
#include "data/tables/Advice.h"
#include "data/text/Words.h"
#include "graph/Edits.h"
#include "storage/ModelData.h"
#include "templates/Starters.h"

namespace netloom {
namespace {

using Meaning = FieldSummary::Meaning;

class Proposer {
public:
    Proposer(const Model& base, const SourceSummary& source, const FieldSummary* target)
        : m_source(source), m_target(target), m_model{.folder = base.folder},
          m_options(dataRequest(base, "train").options), m_samples(source.samples)
    {
        m_model.root.properties = base.root.properties;
    }

    Model propose() &&
    {
        ignoreIdleFields();
        describeTarget();
        if (const FieldSummary* images =
                feature([](auto& field) { return field.isImage() && field.meaning != Meaning::Mask; }))
            takeImages(*images);
        else if (const FieldSummary* words = wordsToRead())
            takeWords(*words);
        else if (m_source.isTable)
            takeTable();
        else
            takeArrays();
        nameOtherSplits();
        if (!m_options.ignore.empty())
            set(dataOptionKey(m_model, "train", "ignore"), Value::arrayOf(m_options.ignore));
        m_goal.samples = m_samples;
        // An Input would read only the field of its own name.
        while (m_source.find(m_goal.inputName) && m_source.isTable)
            m_goal.inputName += "_";
        return withStarter(std::move(m_model), m_goal);
    }

private:
    void set(const std::string& key, const Value& value) { m_model = setByPath(std::move(m_model), key, value); }
    void suggest(const std::string& option, const Value& value)
    {
        if (m_model.setting(dataOptionKey(m_model, "train", option)).isNull())
            set("data." + option, value);
    }
    bool isIgnored(const FieldSummary& field) const { return std::ranges::count(m_options.ignore, field.name) > 0; }
    bool isFeature(const FieldSummary& field) const
    {
        const bool givesLengths = !m_source.isTable && field.name.ends_with(lengthSuffix) &&
                                  m_source.find(field.name.substr(0, field.name.size() - lengthSuffix.size()));
        return &field != m_target && !isIgnored(field) && !givesLengths && field.name != m_options.group &&
               std::ranges::count(m_source.keys, field.name) == 0;
    }
    template <class Test>
    const FieldSummary* feature(const Test& test) const
    {
        const auto found = std::ranges::find_if(
            m_source.fields, [&](const FieldSummary& field) { return isFeature(field) && test(field); });
        return found == m_source.fields.end() ? nullptr : &*found;
    }
    void ignoreAllBut(const FieldSummary& kept)
    {
        std::erase(m_options.ignore, kept.name);
        for (const FieldSummary& field : m_source.fields)
            if (&field != &kept && isFeature(field))
                m_options.ignore.push_back(field.name);
    }

    void ignoreIdleFields()
    {
        std::erase(m_options.ignore, m_target->name);
        std::vector<std::string> kept = m_options.ignore;
        kept.insert(kept.end(), {m_target->name, m_options.group});
        m_givenIgnored = m_options.ignore;
        const std::vector<std::string> idle = columnsToIgnore(m_source, kept);
        // Many constants are more likely pixels that are always dark, and do no harm.
        constexpr std::int64_t mostConstants = 10;
        const auto isConstant = [&](const std::string& name) {
            return m_source.find(name)->idle == FieldSummary::Idle::Constant;
        };
        const bool keepsConstants = std::ranges::count_if(idle, isConstant) > mostConstants;
        for (const std::string& name : idle)
            if (!keepsConstants || !isConstant(name))
                m_options.ignore.push_back(name);
        for (const FieldSummary& field : m_source.fields)
            if (field.isSpare && isFeature(field))
                m_options.ignore.push_back(field.name);
    }

    void describeTarget()
    {
        // Padding would count as a class.
        const FieldSummary* real = m_target;
        FieldSummary unpadded;
        const auto lengths = std::ranges::find_if(
            m_source.fields, [](auto& field) { return field.name.ends_with(lengthSuffix) && field.values; });
        if (SampleLengths steps;
            m_target->mayBePadded() && lengths != m_source.fields.end() && readLengths(*lengths, "", steps).empty() &&
            m_target->sizes.front() >= std::ranges::max(steps) && (!m_target->oneHot || m_target->sizes.size() > 1)) {
            unpadded = withoutPadding(*m_target, StepLayout::around(m_target->sizes, 0), steps,
                                      !m_target->unpadded.empty(), m_source.location);
            real = &unpadded;
        }
        m_goal.target = m_target->name;
        m_positions = squeezed(real->sizes);
        m_goal.classifies = holdsClasses(*real) && (!m_source.hasWindows() || real->isText());
        if (m_goal.classifies && real->oneHot && real->sizes.back() > 1) {
            m_goal.outputs = m_positions.back();
            m_positions.pop_back();
        } else if (m_goal.classifies) {
            m_goal.outputs = std::max<std::int64_t>(2, countClasses(*real));
        }
    }

    std::int64_t countClasses(const FieldSummary& labels)
    {
        if (!m_options.classes.empty())
            return std::ssize(m_options.classes);
        if (!labels.names.empty())
            return std::ssize(labels.names);
        if (labels.distinct.empty() || (labels.least == 0 && labels.most < 2 * double(labels.distinct.size())))
            return std::int64_t(labels.most) + 1;
        // Labels such as -1 and 1, or 0 and 255, are listed as names.
        std::vector<std::string> names(labels.distinct.size());
        std::ranges::transform(labels.distinct, names.begin(),
                               [](std::int64_t label) { return std::to_string(label); });
        set("data.classes", Value::arrayOf(names));
        return std::ssize(names);
    }

    /// `positions` are the sizes of the Input's axes, but for its channels.
    void fitTargetTo(const Sizes& positions)
    {
        const std::int64_t count = product(positions);
        m_goal.answersEachPosition = count > 1 && product(m_positions) >= count && product(m_positions) % count == 0;
        if (!m_goal.classifies)
            m_goal.outputs = product(m_positions) / (m_goal.answersEachPosition ? count : 1);
    }

    void takeImages(const FieldSummary& images)
    {
        if (!images.flaw.empty())
            throw Error(images.flaw);
        ignoreAllBut(images);
        const auto [height, width] = workingSize(images, 0, m_target->isImage() ? 4 : 1);
        m_goal.inputName = images.name == "image" && !m_source.isTable ? "image" : "picture";
        m_goal.input = {{images.sizes[2], height, width}, "CHW"};
        m_goal.answersEachPosition = m_target->isImage();
        if (m_target->isImage() && !m_goal.classifies)
            m_goal.outputs = m_target->sizes.back();
        // Neither changes what a picture shows, as a flip might.
        if (constexpr std::int64_t fewImages = 5000; m_samples < fewImages)
            suggest("augment", Value::object({{"shift", 0.08}, {"rotation", 10}}));
    }

    /// Free text is what there is to learn from if little else is, or if it is long.
    const FieldSummary* wordsToRead() const
    {
        if (const FieldSummary* tokens = feature([](auto& field) { return field.meaning == Meaning::Tokens; }))
            return tokens;
        if (m_source.hasWindows())
            return nullptr;
        const auto others = std::ranges::count_if(
            m_source.fields, [&](auto& field) { return isFeature(field) && field.meaning != Meaning::Prose; });
        const FieldSummary* best = nullptr;
        std::int64_t mostWords = 0;
        for (const FieldSummary& field : m_source.fields) {
            if (field.meaning != Meaning::Prose || &field == m_target || m_source.isSequenceTable() ||
                std::ranges::count(m_givenIgnored, field.name) > 0)
                continue;
            const std::int64_t words = startsOf(field.textLengths->count(field.names).lengths).back();
            if (words > mostWords)
                best = &field;
            mostWords = std::max(mostWords, words);
        }
        constexpr std::int64_t wordsPerColumn = 4;
        return best && mostWords >= wordsPerColumn * others * m_samples ? best : nullptr;
    }

    void takeWords(const FieldSummary& words)
    {
        constexpr std::int64_t largestVocabulary = 20'000;
        constexpr std::int64_t mostWords = 256;
        ignoreAllBut(words);
        const bool splits = words.meaning == Meaning::Prose;
        // The words that come once teach the network what to make of an unknown one.
        suggest("min_count", 2);
        if (splits && std::ranges::max(words.textLengths->count(words.names).lengths) > mostWords)
            suggest("max_words", mostWords);
        m_goal.inputName = "words";
        m_goal.input = {{varyingSize}, "T"};
        m_goal.vocabulary = std::min(
            largestVocabulary, vocabularyNeeded(words, splits, dataRequest(m_model, "train").options.leastWordCount));
        m_goal.answersEachPosition = !splits && !m_target->change.empty();
    }

    void takeTable()
    {
        std::int64_t width = 0;
        for (const FieldSummary& field : m_source.fields)
            if (isFeature(field))
                width += field.isText() ? std::max<std::int64_t>(1, std::ssize(field.names)) : 1;
        m_goal.inputName = "features";
        m_goal.input = m_source.isSequenceTable() ? Shape{{varyingSize, width}, "TC"} : Shape{{width}, "C"};
        m_goal.answersEachPosition = m_source.isSequenceTable() && !m_target->change.empty();
        const bool isForecast =
            width == 0 ? !m_target->isText() : !m_source.isSequenceTable() && !m_goal.classifies && isSeries();
        if (m_source.hasWindows() || isForecast)
            forecast();
        else if (width == 0)
            throw nothingToLearn();
    }

    bool isSeries() const
    {
        return !feature([](auto& field) { return field.meaning != Meaning::Date; });
    }

    void forecast()
    {
        constexpr std::int64_t usualWindow = 24;
        const std::int64_t window =
            m_source.hasWindows() ? m_source.windows.size : std::clamp<std::int64_t>(m_samples / 4, 1, usualWindow);
        suggest("window", window);
        std::int64_t width = m_target->isText() ? std::ssize(m_target->names) : 1;
        // Windows are ordered by the first dates, which are then no feature.
        const FieldSummary* time =
            m_source.hasWindows() ? nullptr : feature([](auto& field) { return field.meaning == Meaning::Date; });
        for (const FieldSummary& field : m_source.fields)
            if (isFeature(field) && &field != time)
                width += field.isText() ? std::max<std::int64_t>(1, std::ssize(field.names)) : 1;
        m_goal.inputName = "window";
        m_goal.input = {{window, width}, "TC"};
        m_goal.answersEachPosition = false;
        m_goal.classifies = m_target->isText();
        if (!m_goal.classifies)
            m_goal.outputs = dataRequest(m_model, "train").reading.horizon;
    }

    void takeArrays()
    {
        const FieldSummary* largest = nullptr;
        for (const FieldSummary& field : m_source.fields)
            if (isFeature(field) && !field.isText() && (!largest || product(field.sizes) > product(largest->sizes)))
                largest = &field;
        if (!largest)
            throw nothingToLearn();
        ignoreAllBut(*largest);
        m_goal.inputName = largest->name;
        const Sizes sizes = largest->sizes.size() == 3 && squeezed(largest->sizes).size() == 2
                                ? largest->sizes
                                : squeezed(largest->sizes);
        const bool hasLengths = m_source.find(lengthsName(largest->name)) != nullptr;
        const FieldSummary& real = largest->unpadded.empty() ? *largest : largest->unpadded.front();
        if (hasLengths && sizes.size() == 1 && real.whole && real.least >= 0 &&
            real.kind != FieldSummary::Kind::Bytes) {
            m_goal.input = {{varyingSize}, "T"};
            m_goal.vocabulary = std::int64_t(real.most) + 1;
        } else {
            m_goal.input = shapeOfArray(*largest, sizes, hasLengths);
        }
        fitTargetTo(hasLengths ? Sizes{sizes.empty() ? 1 : sizes.front()} : m_goal.input.without('C').sizes);
        if (largest->kind != FieldSummary::Kind::Bytes && m_goal.vocabulary == 0 &&
            std::max(-real.least, real.most) > 10)
            m_goal.range = {real.mean, (real.most - real.least) / 4};
    }

    static Shape shapeOfArray(const FieldSummary& array, Sizes sizes, bool hasLengths)
    {
        constexpr std::int64_t mostColours = 4;
        if (hasLengths)
            return {{varyingSize, sizes.empty() ? 1 : product(sizes) / sizes.front()}, "TC"};
        if (sizes.size() == 2 && (array.kind == FieldSummary::Kind::Bytes || sizes[0] == sizes[1]))
            return {{1, sizes[0], sizes[1]}, "CHW"};
        if (sizes.size() == 2)
            return {sizes, sizes[0] <= mostColours ? "CT" : "TC"};
        if (sizes.size() == 3)
            return {sizes, sizes.back() < sizes.front() ? "HWC" : "CHW"};
        return {{product(sizes)}, "C"};
    }

    void nameOtherSplits()
    {
        const std::string location = dataRequest(m_model, "train").location;
        const std::string trainKey = m_model.setting("data.train").isObject() ? "data.train.path" : "data.train";
        const std::filesystem::path given = m_model.setting(trainKey).text();
        for (const std::string split : {"validation", "test", "train"})
            if (const auto folder = splitFolder(location, split);
                folder && (split == "train" || m_model.setting("data")[split].isNull()))
                set(split == "train" ? trainKey : "data." + split, (given / folder->filename()).string());
    }

    Error nothingToLearn() const
    {
        return Error(NL_TR("Examples", "{file} has nothing to learn {target} from.")
                         .with("file", m_source.location)
                         .with("target", m_target->name));
    }

    const SourceSummary& m_source;
    const FieldSummary* m_target;
    Model m_model;
    DataOptions m_options;
    std::int64_t m_samples;
    std::vector<std::string> m_givenIgnored;
    /// The target's sizes, but for a one-hot axis.
    Sizes m_positions;
    Goal m_goal;
};

} // namespace

Model modelFromData(const Model& base, const SourceSummary& source, const std::string& target)
{
    const FieldSummary* field = target.empty() ? likeliestTarget(source) : &requireField(source, target);
    if (!field && source.isTable && source.fields.size() == 1 && !source.isSequenceTable())
        field = &source.fields.front();
    if (!field)
        throw Error(NL_TR("Examples", "{file} has no labels, nor another field that looks like something to predict.")
                        .with("file", source.location));
    return Proposer(base, source, field).propose();
}

} // namespace netloom
