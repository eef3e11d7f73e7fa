#include "exchange/dl4j/writing/Java.h"

#include "base/Text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <map>
#include <ranges>

namespace netloom::dl4j {
namespace {

/// Marks where a line may break. No literal holds one.
constexpr char softBreak = '\x1F';
constexpr std::size_t lineWidth = 116;

bool isWordLetter(char letter)
{
    return letter == '_' || (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z');
}

/// Takes one character off the front of UTF-8 text.
std::uint32_t nextCharacter(std::string_view& text)
{
    const unsigned char first = text.front();
    const std::size_t length = std::clamp<std::size_t>(std::countl_one(first), 1, text.size());
    std::uint32_t code = length == 1 ? first : first & (0x7F >> length);
    for (const unsigned char next : text.substr(1, length - 1))
        code = code << 6 | (next & 0x3F);
    text.remove_prefix(length);
    return code;
}

} // namespace

std::string literal(std::string_view text)
{
    std::string escaped = "\"";
    while (!text.empty()) {
        const std::uint32_t code = nextCharacter(text);
        // Java resolves Unicode escapes before it looks for a string's end, so those are kept for what is not ASCII.
        if (code == '"' || code == '\\')
            escaped += {'\\', char(code)};
        else if (code < ' ' || code == 0x7F)
            escaped += fmt::format("\\{:03o}", code);
        else if (code < 0x80)
            escaped += char(code);
        else if (code < 0x10000)
            escaped += fmt::format("\\u{:04x}", code);
        else
            escaped += fmt::format("\\u{:04x}\\u{:04x}", 0xD7C0 + (code >> 10 & 0x7FF), 0xDC00 + (code & 0x3FF));
    }
    return escaped + "\"";
}

std::string real(double number)
{
    const std::string text = fmt::format("{:.12g}", number);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string listed(const Sizes& sizes)
{
    return fmt::to_string(fmt::join(sizes, ", "));
}

std::string flowing(const Lines& items)
{
    return joined(items, std::string(", ") + softBreak);
}

std::string floatArray(const std::vector<double>& numbers)
{
    Lines items;
    for (const double number : numbers)
        items.push_back(fmt::format("{}f", float(std::clamp(number, -3e38, 3e38))));
    return "Nd4j.createFromArray(" + flowing(items) + ")";
}

std::string chained(std::string_view method, const std::string& arguments)
{
    return fmt::format("{}.{}({})", softBreak, method, arguments);
}

std::string built(std::string_view type, const std::string& arguments, const std::string& calls)
{
    return fmt::format("new {}.Builder({}){}{}", type, arguments, calls, chained("build", ""));
}

std::string wrapped(std::string_view code)
{
    std::string text;
    std::size_t column = 0;
    for (const auto part : std::views::split(code, softBreak)) {
        const std::string_view piece(part.begin(), part.end());
        if (!text.empty() && column + std::min(piece.find('\n'), piece.size()) > lineWidth) {
            text.erase(text.find_last_not_of(' ') + 1);
            text += "\n" + std::string(24, ' ');
        }
        text += piece;
        column = text.size() - (text.rfind('\n') + 1);
    }
    return text;
}

std::set<std::string> wordsOf(std::string_view code)
{
    std::set<std::string> words;
    for (std::size_t place = 0; place < code.size(); ++place) {
        if (code[place] == '"') {
            for (++place; place < code.size() && code[place] != '"'; ++place)
                place += code[place] == '\\' ? 1 : 0;
        } else if (code.substr(place).starts_with("/*")) {
            place = code.find("*/", place) + 1;
        } else if (isWordLetter(code[place])) {
            const std::size_t length =
                std::ranges::find_if_not(code.substr(place), isWordLetter) - code.begin() - place;
            words.emplace(code.substr(place, length));
            place += length - 1;
        }
    }
    return words;
}

std::string importsFor(const std::set<std::string>& words)
{
    static const std::map<std::string, std::string> packages{
        {"org.deeplearning4j.nn.conf", "CNN2DFormat ComputationGraphConfiguration ConvolutionMode "
                                       "GradientNormalization NeuralNetConfiguration RNNFormat"},
        {"org.deeplearning4j.nn.conf.distribution", "NormalDistribution OrthogonalDistribution UniformDistribution"},
        {"org.deeplearning4j.nn.conf.dropout", "GaussianNoise SpatialDropout"},
        {"org.deeplearning4j.nn.conf.graph", "ElementWiseVertex MergeVertex ReshapeVertex SubsetVertex"},
        {"org.deeplearning4j.nn.conf.layers",
         "ActivationLayer BatchNormalization Cnn3DLossLayer CnnLossLayer Convolution1DLayer Convolution3D "
         "ConvolutionLayer Deconvolution2D Deconvolution3D DenseLayer DepthwiseConvolution2D DropoutLayer "
         "EmbeddingLayer EmbeddingSequenceLayer GlobalPoolingLayer LSTM LocalResponseNormalization LossLayer "
         "OutputLayer PReLULayer PoolingType RnnLossLayer RnnOutputLayer SeparableConvolution2D Subsampling1DLayer "
         "Subsampling3DLayer SubsamplingLayer Upsampling1D Upsampling2D Upsampling3D ZeroPadding1DLayer "
         "ZeroPadding3DLayer ZeroPaddingLayer"},
        {"org.deeplearning4j.nn.conf.layers.convolutional", "Cropping1D Cropping2D Cropping3D"},
        {"org.deeplearning4j.nn.conf.layers.misc",
         "ElementWiseMultiplicationLayer FrozenLayerWithBackprop RepeatVector"},
        {"org.deeplearning4j.nn.conf.layers.recurrent", "Bidirectional LastTimeStep SimpleRnn TimeDistributed"},
        {"org.deeplearning4j.nn.conf.layers.samediff", "SameDiffLambdaLayer"},
        {"org.deeplearning4j.nn.graph", "ComputationGraph"},
        {"org.deeplearning4j.nn.weights", "WeightInit WeightInitConstant"},
        {"org.nd4j.autodiff.samediff", "SDIndex SDVariable SameDiff"},
        {"org.nd4j.linalg.activations", "Activation"},
        {"org.nd4j.linalg.activations.impl", "ActivationLReLU"},
        {"org.nd4j.linalg.factory", "Nd4j"},
        {"org.nd4j.linalg.learning.config", "AdaDelta AdaGrad Adam Nesterovs RmsProp Sgd"},
        {"org.nd4j.linalg.lossfunctions.impl", "LossBinaryXENT LossMAE LossMCXENT LossMSE"},
        {"org.nd4j.linalg.schedule", "ExponentialSchedule ISchedule MapSchedule ScheduleType StepSchedule"}};
    std::set<std::string> lines;
    for (const auto& [package, classes] : packages)
        for (const std::string& name : wordsOf(classes))
            if (words.contains(name))
                lines.insert("import " + package + "." + name + ";\n");
    return fmt::to_string(fmt::join(lines, ""));
}

bool isClassName(const std::string& name)
{
    static const std::set<std::string> reserved = wordsOf(
        "_ abstract assert boolean break byte case catch char class const continue default do double else enum extends "
        "false final finally float for goto if implements import instanceof int interface long native new null package "
        "permits private protected public record return sealed short static strictfp super switch synchronized this "
        "throw throws transient true try var void volatile while yield");
    return !name.empty() && name.front() > '9' && std::ranges::all_of(name, isWordLetter) && !reserved.contains(name);
}

} // namespace netloom::dl4j
