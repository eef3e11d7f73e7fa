#include "storage/TensorBoard.h"

#include <array>
#include <bit>

using namespace std::chrono_literals;

namespace netloom {
namespace {

// Protobuf's keys for the fields of tensorflow.Event, its Summary and that one's Value.
constexpr char wallTimeKey = 1 << 3 | 1;
constexpr char stepKey = 2 << 3;
constexpr char versionKey = 3 << 3 | 2;
constexpr char summaryKey = 5 << 3 | 2;
constexpr char valueKey = 1 << 3 | 2;
constexpr char tagKey = 1 << 3 | 2;
constexpr char simpleValueKey = 2 << 3 | 5;

template <class Number>
std::string bytesOf(Number number)
{
    static_assert(std::endian::native == std::endian::little);
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

std::string varint(std::uint64_t number)
{
    std::string bytes;
    for (; number >= 0x80; number >>= 7)
        bytes += char(number | 0x80);
    return bytes + char(number);
}

std::string delimited(char key, const std::string& content)
{
    return key + varint(content.size()) + content;
}

/// CRC-32C, rotated and shifted as the TFRecord format asks.
std::string checksum(std::string_view bytes)
{
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> remainders{};
        for (std::uint32_t byte = 0; byte < remainders.size(); ++byte) {
            remainders[byte] = byte;
            for (int bit = 0; bit < 8; ++bit)
                remainders[byte] = remainders[byte] >> 1 ^ (remainders[byte] & 1) * 0x82F63B78U;
        }
        return remainders;
    }();
    std::uint32_t sum = ~0U;
    for (const char byte : bytes)
        sum = table[(sum ^ std::uint8_t(byte)) & 0xFF] ^ sum >> 8;
    return bytesOf(std::rotr(~sum, 15) + 0xA282EAD8U);
}

std::string scalar(const std::string& tag, std::optional<double> number)
{
    return number ? delimited(valueKey, delimited(tagKey, tag) + simpleValueKey + bytesOf(float(*number))) : "";
}

std::string scalars(const std::string& group, const Scores& scores)
{
    return scalar(group + "/loss", scores.loss) + scalar(group + "/accuracy", scores.accuracy) +
           scalar(group + "/rmse", scores.rmse);
}

/// A file that has lost part of what should be kept may end in the middle of a record, so it starts afresh.
std::int64_t usableBytes(const std::filesystem::path& path, std::int64_t keptBytes)
{
    std::error_code absent;
    return std::int64_t(std::filesystem::file_size(path, absent)) >= keptBytes ? keptBytes : 0;
}

} // namespace

TensorBoardLog::TensorBoardLog(const std::filesystem::path& path, std::int64_t keptBytes)
    : m_file(path, usableBytes(path, keptBytes))
{
    if (m_file.size() == 0)
        addRecord(0, delimited(versionKey, "brain.Event:2"));
}

void TensorBoardLog::addRecord(std::int64_t step, const std::string& content)
{
    const std::chrono::duration<double> now = std::chrono::system_clock::now().time_since_epoch();
    const std::string record = wallTimeKey + bytesOf(now.count()) + stepKey + varint(step) + content;
    const std::string length = bytesOf(std::uint64_t(record.size()));
    m_gathered += length + checksum(length) + record + checksum(record);
}

void TensorBoardLog::append(const Event& event)
{
    const auto* step = std::get_if<event::Step>(&event.what);
    if (step)
        addRecord(event.step, delimited(summaryKey, scalars("train", {.loss = step->loss, .accuracy = step->accuracy}) +
                                                        scalar("train/learning_rate", step->learningRate) +
                                                        scalar("train/gradient_norm", step->gradientNorm)));
    else if (const auto* epoch = std::get_if<event::Epoch>(&event.what))
        addRecord(event.step,
                  delimited(summaryKey, scalars("epoch", epoch->training) +
                                            (epoch->validation ? scalars("validation", *epoch->validation) : "")));
    if (!step || std::chrono::steady_clock::now() - m_flushed > 1s)
        flush();
}

void TensorBoardLog::flush()
{
    m_file.append(m_gathered);
    m_gathered.clear();
    m_flushed = std::chrono::steady_clock::now();
}

} // namespace netloom
