#include "app/job/job.h"

#include <algorithm>
#include <array>

namespace hansift {

QString backendName(Backend backend) {
    return std::array{"auto", "cpu", "x64", "win32"}[indexOf(backend)];
}

std::optional<u64> Job::bytes() const {
    u64 total = 0;
    for (const TextFile& text : texts) {
        if (!text.size)
            return std::nullopt;
        total += *text.size;
    }
    return total;
}

bool JobReport::isComplete() const {
    return !cancelled && std::ranges::count(problems, Problem::Kind::Unreadable, &Problem::kind) == 0;
}

} // namespace hansift
