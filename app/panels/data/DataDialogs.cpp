#include "panels/data/DataDialogs.h"

#include "theme/Words.h"

#include <QFileDialog>

namespace netloom::gui {

namespace {

QString filters()
{
    const std::array kinds{
        std::pair(NL_TR("DataDialogs", "Tables"), "*.csv *.tsv *.txt *.gz *.xlsx"),
        std::pair(NL_TR("DataDialogs", "Arrays"), "*.npy *.npz *.h5 *.hdf5 *.hdf *.idx *-ubyte *-ubyte.gz"),
        std::pair(NL_TR("DataDialogs", "Tagged text"), "*.conll *.conllu *.iob *.bio *.txt")};
    QStringList all;
    QStringList lines;
    for (const auto& [name, patterns] : kinds) {
        all += QString(patterns).split(' ');
        lines.append(translated(name) + " (" + patterns + ")");
    }
    all.removeDuplicates();
    lines.prepend(translated(NL_TR("DataDialogs", "Data")) + " (" + all.join(' ') + ")");
    lines.append(translated(NL_TR("DataDialogs", "All files")) + " (*)");
    return lines.join(";;");
}

} // namespace

std::filesystem::path askForData(QWidget* parent, DataPlace place, const std::filesystem::path& start)
{
    if (place == DataPlace::Folder)
        return pathOf(QFileDialog::getExistingDirectory(
            parent, translated(NL_TR("DataDialogs", "Choose a folder of images or arrays")), pathText(start)));
    return pathOf(QFileDialog::getOpenFileName(parent, translated(NL_TR("DataDialogs", "Choose a data file")),
                                               pathText(start), filters(), nullptr,
                                               QFileDialog::HideNameFilterDetails));
}

} // namespace netloom::gui
