#include "document/BlockLibrary.h"

#include "graph/Fragments.h"
#include "storage/ModelFile.h"

#include <QStandardPaths>

namespace fs = std::filesystem;

namespace netloom::gui {

namespace {

fs::path libraryFile()
{
    return userFolder() / "blocks.netloom";
}

} // namespace

fs::path userFolder()
{
    return fs::path(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString()) / "netloom";
}

Model keptBlocks()
{
    std::error_code absent;
    return fs::exists(libraryFile(), absent) ? loadModel(libraryFile()) : Model();
}

std::string keepBlock(const Model& model, const std::string& block)
{
    Model library = keptBlocks();
    std::string name = importBlock(library, model, block);
    saveModel(library, libraryFile());
    return name;
}

void forgetBlock(const std::string& block)
{
    saveModel(removeBlock(keptBlocks(), block), libraryFile());
}

} // namespace netloom::gui
