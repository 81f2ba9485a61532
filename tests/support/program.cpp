#include "tests/support/program.h"

#include "core/base/locations.h"

#include <QProcess>

#include <sys/resource.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/capability.h>
#include <sys/prctl.h>
#endif

namespace faultline::testing {

void start_program(QProcess& process, const Path& folder, const QStringList& arguments, const Caps& caps) {
    process.setWorkingDirectory(folder.c_str());
    process.setChildProcessModifier([caps] {
        const auto cap = [](auto resource, std::size_t most) {
            if (const rlimit limit{most, most}; most > 0)
                setrlimit(resource, &limit);
        };
#ifndef FAULTLINE_SANITIZED // A sanitizer reserves terabytes, and takes its time.
        cap(RLIMIT_DATA, caps.memory_bytes);
        cap(RLIMIT_CPU, caps.processor_seconds);
#endif
        cap(RLIMIT_FSIZE, caps.file_bytes);
#ifdef __linux__
        if (caps.obeys_permissions && geteuid() == 0 && prctl(PR_CAPBSET_READ, CAP_DAC_OVERRIDE, 0, 0, 0) != 0 &&
            prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0) != 0)
            _exit(cannot_obey_permissions);
#endif
    });
    process.start((library_folder().parent_path() / "bin" / "faultline").c_str(), arguments);
}

ProgramResult run_program(const Path& folder, const QStringList& arguments, const Caps& caps) {
    QProcess process;
    start_program(process, folder, arguments, caps);
    const bool ended = process.waitForFinished(600'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace faultline::testing
