#include "worker/Machine.h"

#include "worker/SeatingWords.h"

#include <algorithm>

namespace netloom::gui {

const std::vector<BackendOption>& backendOptions()
{
    static const std::vector<BackendOption> options{
        {.choice = BackendChoice::Auto, .name = "auto", .title = NL_TR("Machine", "Automatic")},
        {.choice = BackendChoice::Cuda, .name = "cuda", .title = backendWord("cuda")},
        {.choice = BackendChoice::Cpu, .name = "cpu", .title = backendWord("cpu")}};
    return options;
}

void Machine::probe()
{
    m_backends.clear();
    Q_EMIT changed();
    m_prober.start([this](const std::stop_token&) -> Background::Answer {
        return [this, found = probeBackends()] {
            m_backends = found;
            Q_EMIT changed();
        };
    });
}

void Machine::choose(BackendChoice choice)
{
    m_choice = choice;
    Q_EMIT changed();
}

const BackendStatus* Machine::inUse() const
{
    const std::string& wanted = std::ranges::find(backendOptions(), m_choice, &BackendOption::choice)->name;
    const auto found = std::ranges::find_if(m_backends, [&](const BackendStatus& backend) {
        return backend.available && (m_choice == BackendChoice::Auto || backend.name == wanted);
    });
    return found == m_backends.end() ? nullptr : &*found;
}

} // namespace netloom::gui
