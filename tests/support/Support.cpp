#include "support/Support.h"

#include "base/Files.h"
#include "graph/Edits.h"
#include "storage/ModelFile.h"

namespace fs = std::filesystem;

namespace netloom::test {

TemporaryFolder::TemporaryFolder()
{
    std::string pattern = (fs::canonical(fs::temp_directory_path()) / "netloom-test-XXXXXX").string();
    if (!mkdtemp(pattern.data()))
        throw writeError(pattern, errno);
    m_path = pattern;
}

TemporaryFolder::~TemporaryFolder()
{
    std::error_code ignored;
    fs::remove_all(m_path, ignored);
}

fs::path TemporaryFolder::write(const std::string& name, std::string_view bytes) const
{
    writeFile(m_path / name, bytes);
    return m_path / name;
}

fs::path sourcePath(const std::string& relative)
{
    return fs::path(NETLOOM_SOURCE_DIR) / relative;
}

Model modelOf(const std::string& layers, const std::string& otherKeys)
{
    return parseModel(
        R"({"netloom": 1, "layers": [)" + layers + "]" + (otherKeys.empty() ? "" : ", ") + otherKeys + "}", "test");
}

Model chainOf(const std::string& layers, const std::string& otherKeys)
{
    Model model = modelOf(layers, otherKeys);
    const auto listed = model.root.layers;
    for (std::size_t index = 1; index < listed.size(); ++index)
        if (listed[index]->inputs.empty() && listed[index]->type != "Input")
            model = connect(model, listed[index - 1]->id, listed[index]->id, 0);
    return model;
}

std::string errorOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    ADD_FAILURE() << "No Error was thrown";
    return {};
}

testing::AssertionResult contains(const std::string& text, const std::string& part)
{
    if (text.find(part) != std::string::npos)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << '"' << part << "\" is not in: " << text;
}

} // namespace netloom::test
