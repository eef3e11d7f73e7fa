#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

/// Entity tags such as `O`, `B-PER` and `I-PER`, in the IOB, IOE, IOBES and BILOU schemes.
namespace netloom {

bool isEntityTag(std::string_view name);
/// Whether all are, and not only `O`.
bool areEntityTags(std::span<const std::string> names);

/// Counts whole entities as conlleval does: one is right only if its type, start and end all are.
class EntityCount {
public:
    /// A class beyond these counts as `O`.
    explicit EntityCount(std::vector<std::string> classes) : m_classes(std::move(classes)) {}

    void addSentence(std::span<const std::int32_t> truth, std::span<const std::int32_t> predicted);
    double precision() const { return m_predicted == 0 ? 0 : double(m_right) / double(m_predicted); }
    double recall() const { return m_true == 0 ? 0 : double(m_right) / double(m_true); }
    double f1() const { return m_right == 0 ? 0 : 2 * double(m_right) / double(m_true + m_predicted); }

private:
    std::vector<std::string> m_classes;
    std::int64_t m_right = 0;
    std::int64_t m_true = 0;
    std::int64_t m_predicted = 0;
};

} // namespace netloom
