#include "training/PredictionFiles.h"

#include "data/Numbers.h"
#include "data/Padding.h"
#include "data/tables/SequenceTable.h"
#include "data/writers/NpzWriter.h"

#include <array>
#include <charconv>
#include <cmath>
#include <set>

namespace netloom {
namespace {

using Kind = PredictedOutput::Kind;
using Cells = std::vector<std::string>;

constexpr std::string_view archiveComment = "Predictions by Netloom";

std::string floatText(float value)
{
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
}

/// A spreadsheet would run such a text, even in quotes.
bool isFormula(const std::string& cell)
{
    const std::size_t start = cell.find_first_not_of(" \t\r\n");
    return start != std::string::npos && cell.find_first_of("=+-@", start) == start && !parseNumber(cell);
}

void appendRow(std::string& text, const Cells& cells)
{
    for (const std::string& cell : cells) {
        const bool quoted = cell.empty() || cell.find_first_of(",;\t|\"\r\n") != std::string::npos;
        text += quoted ? "\"" : "";
        text += isFormula(cell) ? "'" : "";
        for (const char letter : cell)
            text.append(letter == '"' ? 2 : 1, letter);
        text += quoted ? "\"," : ",";
    }
    text.back() = '\n';
}

/// The columns of one output.
class Columns {
public:
    explicit Columns(const PredictedOutput& output) : m_output(output), m_width(output.rows.sizes().back())
    {
        const bool twoWay = output.kind == Kind::BinaryLogits && m_width == 1;
        m_choosesClass = twoWay || output.kind == Kind::ClassLogits || output.kind == Kind::ClassProbabilities;
        if (m_choosesClass && m_width != output.shape.size('C'))
            throw Error(NL_TR("Training", "{layer} gives classes at every position of {shape}, which a table cannot "
                                          "hold. Write an NPZ file instead.")
                            .withName("layer", output.layer)
                            .with("shape", output.shape.text()));
        const std::int64_t count = twoWay ? 2 : m_width;
        if (m_choosesClass || (output.kind == Kind::Values && std::ssize(output.names) == count))
            m_names = output.names;
        m_names.resize(std::min<std::size_t>(m_names.size(), count));
        while (std::ssize(m_names) < count)
            m_names.push_back(m_choosesClass ? std::to_string(m_names.size())
                                             : "prediction[" + std::to_string(m_names.size()) + "]");
    }

    Cells header() const
    {
        Cells cells = m_names;
        if (m_names.size() == 1 && !m_choosesClass)
            cells.clear();
        if (m_names.size() == 1 || m_choosesClass)
            cells.insert(cells.begin(), "prediction");
        return cells;
    }

    void addRow(Cells& cells, std::int64_t row) const
    {
        const std::span raw = m_output.rows.values<float>().subspan(row * m_width, m_width);
        std::vector<double> values(raw.begin(), raw.end());
        if (m_output.kind == Kind::BinaryLogits && m_choosesClass)
            values.insert(values.begin(), 0);
        const auto best = std::ranges::max_element(values);
        // Numbers that are not finite choose no class.
        const bool isSound = std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
        if (m_choosesClass)
            cells.push_back(isSound ? m_names[best - values.begin()] : "");
        if (m_choosesClass && m_output.kind != Kind::ClassProbabilities)
            softmax(values, *best);
        else if (m_output.kind == Kind::BinaryLogits)
            std::ranges::transform(values, values.begin(), [](double logit) { return 1 / (1 + std::exp(-logit)); });
        for (const double value : values)
            cells.push_back(floatText(float(value)));
    }

private:
    static void softmax(std::vector<double>& values, double largest)
    {
        double sum = 0;
        for (double& value : values)
            sum += value = std::exp(value - largest);
        for (double& value : values)
            value /= sum;
    }

    const PredictedOutput& m_output;
    std::int64_t m_width;
    bool m_choosesClass = false;
    Cells m_names;
};

/// The rows of each sample. Empty if no output has steps.
SampleLengths stepsOf(const Predictions& predictions)
{
    const PredictedOutput* first = nullptr;
    for (const PredictedOutput& output : predictions.outputs) {
        if (output.lengths.empty())
            continue;
        if (first && first->lengths != output.lengths)
            throw Error(NL_TR("Training", "{first} and {second} give different numbers of steps, which one table "
                                          "cannot hold. Write an NPZ file instead.")
                            .withName("first", first->layer)
                            .withName("second", output.layer));
        first = &output;
    }
    return first ? first->lengths : SampleLengths();
}

/// A class may have the name of another column.
Cells distinct(Cells names)
{
    std::set<std::string> taken;
    for (std::string& name : names)
        while (!taken.insert(name).second)
            name += '_';
    return names;
}

} // namespace

std::string predictionArchive(const Predictions& predictions)
{
    NpzWriter archive;
    for (const PredictedOutput& output : predictions.outputs)
        archive.add(output.layer, output.padded());
    for (const PredictedOutput& output : predictions.outputs) {
        if (!output.shape.varies())
            continue;
        if (archive.has(lengthsName(output.layer)))
            throw Error(NL_TR("Training", "The output {name} has the name that the lengths of {layer} need. Rename "
                                          "one of them.")
                            .withName("name", lengthsName(output.layer))
                            .withName("layer", output.layer));
        Tensor lengths(DataType::Int64, {predictions.samples});
        std::ranges::copy(output.lengths, lengths.values<std::int64_t>().begin());
        archive.add(lengthsName(output.layer), lengths);
    }
    if (const std::string name(sequenceColumn); !predictions.sequences.empty() && !archive.has(name))
        archive.add(name, predictions.sequences);
    if (!predictions.keys.empty() && !archive.has(predictions.keyName))
        archive.add(predictions.keyName, predictions.keys);
    return archive.bytes(archiveComment);
}

bool isPredictionArchive(std::string_view bytes)
{
    return bytes.starts_with("PK") && bytes.ends_with(archiveComment);
}

std::string predictionTable(const Predictions& predictions)
{
    const SampleLengths steps = stepsOf(predictions);
    const bool hasIds = !predictions.sequences.empty();
    const bool hasTimes = !predictions.times.empty() && steps == predictions.lengths;
    const bool hasTokens = !predictions.tokens.empty() && steps == predictions.lengths;
    Cells cells;
    if (hasIds || !steps.empty())
        cells.emplace_back(sequenceColumn);
    if (!steps.empty())
        cells.emplace_back(timeColumn);
    const std::size_t keys = cells.size();
    if (hasTokens)
        cells.emplace_back("token");
    if (!predictions.keys.empty())
        cells.push_back(predictions.keyName);

    std::vector<Columns> columns;
    for (const PredictedOutput& output : predictions.outputs)
        for (const std::string& name : columns.emplace_back(output).header())
            cells.push_back(predictions.outputs.size() > 1 ? output.layer + "." + name : name);
    std::string text;
    appendRow(text, distinct(cells));

    for (std::int64_t sample = 0, row = 0; sample < predictions.samples; ++sample) {
        for (std::int32_t step = 0; step < (steps.empty() ? 1 : steps[sample]); ++step, ++row) {
            cells = {hasIds ? predictions.sequences[sample] : std::to_string(sample),
                     hasTimes ? predictions.times[row] : std::to_string(step)};
            cells.resize(keys);
            if (hasTokens)
                cells.push_back(predictions.tokens[row]);
            if (!predictions.keys.empty())
                cells.push_back(predictions.keys[sample]);
            for (std::size_t index = 0; index < columns.size(); ++index)
                columns[index].addRow(cells, predictions.outputs[index].lengths.empty() ? sample : row);
            appendRow(text, cells);
        }
    }
    return text;
}

} // namespace netloom
