#pragma once

#include "base/Message.h"
#include "graph/Model.h"

#include <gtest/gtest.h>

namespace netloom::test {

/// A new empty folder that is removed with this object.
class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    const std::filesystem::path& path() const { return m_path; }
    std::filesystem::path operator/(const std::string& name) const { return m_path / name; }
    /// Writes a file in the folder and gives its path.
    std::filesystem::path write(const std::string& name, std::string_view bytes) const;

private:
    std::filesystem::path m_path;
};

/// A path from the root of the source tree.
std::filesystem::path sourcePath(const std::string& relative);

/// A model from the text of its `layers` list, without the brackets, and of any other top-level keys.
Model modelOf(const std::string& layers, const std::string& otherKeys = "");
/// The same, but a layer that has no `inputs` and is no Input takes the layer before it.
Model chainOf(const std::string& layers, const std::string& otherKeys = "");

/// The English message of the Error that `action` throws. The test fails if it throws none.
std::string errorOf(const std::function<void()>& action);

/// For EXPECT_TRUE. Lighter to compile than gmock's HasSubstr.
testing::AssertionResult contains(const std::string& text, const std::string& part);

} // namespace netloom::test
