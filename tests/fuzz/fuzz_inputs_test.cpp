#include "core/base/random.h"
#include "tests/fuzz/targets.h"
#include "tests/support/window.h"

using namespace faultline;
using namespace faultline::testing;

/// The fuzzers' seeds and past findings, in a build without libFuzzer. Each file's name starts with "accepted" or
/// "refused".
class FuzzInputsTest : public QObject {
    Q_OBJECT

    static std::vector<Path> inputsOf(const fuzz::Target& target) {
        std::vector<Path> paths;
        for (const auto& entry : std::filesystem::directory_iterator(fixture("fuzz") / target.name))
            paths.push_back(entry.path());
        std::ranges::sort(paths);
        return paths;
    }

private slots:
    void initTestCase() { prepareUi(); }

    void eachInputIsAcceptedOrRefusedAsItsNameSays() {
        for (const fuzz::Target& target : fuzz::targets()) {
            QVERIFY(!inputsOf(target).empty());
            for (const Path& path : inputsOf(target))
                QVERIFY2(path.filename().string().starts_with(target.accepts(read_file(path)) ? "accepted" : "refused"),
                         path.c_str());
        }
    }

    void damagedInputsAreRefusedOrKeepThePromises() {
        Random random(8);
        for (const fuzz::Target& target : fuzz::targets()) {
            std::size_t refused = 0;
            const std::vector<Path> paths = inputsOf(target);
            for (int round = 0; round < (target.name == "forged-session" ? 40 : 400); ++round) {
                std::string bytes = read_file(paths[random.next() % paths.size()]) + ' ';
                for (int edits = 0; edits < 2; ++edits)
                    bytes[random.next() % bytes.size()] = static_cast<char>(random.next());
                refused += target.accepts(bytes) ? 0 : 1;
            }
            QVERIFY2(refused > 0, target.name.data());
        }
    }
};

QTEST_MAIN(FuzzInputsTest)
#include "fuzz_inputs_test.moc"
