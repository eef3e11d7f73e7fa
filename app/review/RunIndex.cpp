#include "review/RunIndex.h"

#include "base/Files.h"
#include "document/Background.h"
#include "sweep/SweepState.h"
#include "training/RunRecord.h"

#include <algorithm>
#include <set>
#include <utility>

namespace fs = std::filesystem;
using namespace std::chrono_literals;

namespace netloom::gui {

namespace {

void findRuns(const fs::path& place, std::set<fs::path>& runs)
{
    // A model may lie beside a data set of many files.
    constexpr int mostEntries = 20'000;
    std::error_code unknown;
    if (RunFolder::isRun(place)) {
        runs.insert(fs::weakly_canonical(place, unknown));
        return;
    }
    fs::directory_iterator entry(place, unknown);
    for (int seen = 0; entry != fs::directory_iterator() && seen < mostEntries; entry.increment(unknown), ++seen)
        if (entry->is_directory(unknown) && (RunFolder::isRun(*entry) || SweepState::isSweep(*entry)))
            for (const fs::path& inner : RunFolder::isRun(*entry) ? std::vector{entry->path()} : filesIn(*entry))
                if (RunFolder::isRun(inner))
                    runs.insert(fs::weakly_canonical(inner, unknown));
}

} // namespace

fs::path folderAround(const fs::path& run)
{
    const fs::path folder = run.parent_path();
    return SweepState::isSweep(folder) ? folder.parent_path() : folder;
}

bool RunIndex::update(Entry& entry)
{
    const RunFolder run = RunFolder::open(entry.summary->path);
    const bool isLive = run.isLive();
    if (!entry.reader)
        entry.reader.emplace(run.eventsFile());
    const EventReader::Piece piece = entry.reader->next();
    std::error_code absent;
    const fs::file_time_type recorded = fs::last_write_time(run.recordFile(), absent);
    const bool isNew = std::exchange(entry.recorded, recorded) != recorded || piece.restarted;
    if (!isNew && piece.events.empty() && isLive == entry.summary->isLive)
        return piece.isLast;

    const auto summary = std::make_shared<RunSummary>(*entry.summary);
    entry.summary = summary;
    summary->isLive = isLive;
    if (piece.restarted) {
        summary->history = History::brief();
        summary->status.reset();
    }
    for (const Event& event : piece.events) {
        summary->history.add(event);
        const auto* end = std::get_if<event::End>(&event.what);
        summary->status = end ? std::optional(end->status) : std::nullopt;
    }
    if (isNew)
        summary->fault = failureOf([&] {
            summary->begun = fs::last_write_time(run.modelFile());
            summary->model = modelAsChanged(run);
            summary->parent = absent ? "" : RunRecord::of(run).parent;
        });
    return piece.isLast;
}

RunIndex::Listing RunIndex::scan(const std::vector<fs::path>& places, const std::stop_token& stop)
{
    const auto deadline = std::chrono::steady_clock::now() + 400ms;
    std::set<fs::path> runs;
    for (const fs::path& place : places)
        findRuns(place, runs);
    std::erase_if(m_entries, [&](const auto& entry) { return !runs.contains(entry.first); });
    Listing listing;
    for (const fs::path& path : runs) {
        if (stop.stop_requested())
            break;
        Entry& entry = m_entries[path];
        if (!entry.summary)
            entry.summary = std::make_shared<RunSummary>(
                RunSummary{.path = path, .name = path.lexically_relative(folderAround(path))});
        const Message fault = failureOf([&] {
            bool isWhole = update(entry);
            while (!isWhole && std::chrono::steady_clock::now() < deadline)
                isWhole = update(entry);
            listing.isWhole &= isWhole;
        });
        listing.runs.push_back(
            fault.empty()
                ? entry.summary
                : std::make_shared<RunSummary>(RunSummary{
                      .path = path, .name = entry.summary->name, .begun = entry.summary->begun, .fault = fault}));
    }
    std::ranges::stable_sort(listing.runs, std::greater(), &RunSummary::begun);
    return listing;
}

} // namespace netloom::gui
