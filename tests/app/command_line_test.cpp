#include "core/io/json_file.h"
#include "tests/support/files.h"
#include "tests/support/mock_hub.h"

#include <QProcess>

using namespace faultline;
using namespace faultline::testing;

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Result {
        int status;
        QString output;
        QString errors;
    };

    Scratch scratch_;

    [[nodiscard]] Result run(const QStringList& arguments) const {
        QProcess process;
        process.setWorkingDirectory((scratch_ / "").c_str());
        process.start(FAULTLINE_PROGRAM, arguments);
        process.waitForFinished(120'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    [[nodiscard]] Json json(const QStringList& arguments) const {
        const Result result = run(arguments + QStringList{"--json"});
        if (result.status != 0)
            qFatal("%s", qPrintable(result.errors));
        return Json::parse(result.output.toStdString());
    }

private slots:
    void init() {
        isolate_from_hub(scratch_);
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            qunsetenv(name);
    }

    void withNoDisplayItNamesCommandsThatWork() {
        const Result result = run({});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.errors, "no display");
        for (const QString& line : result.errors.split('\n').filter("--figure"))
            QCOMPARE(run(QProcess::splitCommand(line).mid(1)).status, 0);
        for (const char* name : {"typos.png", "topology.png"})
            QVERIFY(read_file(scratch_ / name).starts_with("\x89PNG"));
    }

    void predicts() {
        const Json expected = read_json_object(fixture("model_outputs.json"))["builtin-encoder"][0];
        const Json result = json({"predict", "this movie was fine", "--model", "builtin-encoder", "--threads", "1"});
        QVERIFY(result["tokens"] == Json({"[CLS]", "this", "movie", "was", "fine", "[SEP]"}));
        QVERIFY(result["ids"] == expected["ids"]);
        QVERIFY(result["labels"] == Json({"negative", "positive"}));
        VERIFY_NEAR(result["probabilities"][1], expected["probabilities"][1], 1e-5);
        VERIFY_CONTAINS(run({"predict", "this movie was fine"}).output, "positive 90.0%");
        const Result cut = run({"predict", QString("dull ").repeated(200), "--model", "builtin-encoder"});
        VERIFY_CONTAINS(cut.errors, "cut to its first 128 tokens; the model did not see the other 74");
    }

    void evaluates() {
        const Path data = scratch_.write("data.csv", "text,label\na great film,1\na dull mess,0\na wonderful film,0\n");
        const Json result = json({"evaluate", data.c_str()});
        QVERIFY(result["rows"] == 3 && result["label_counts"] == Json({{"0", 2}, {"1", 1}}));
        VERIFY_NEAR(result["accuracy"], 2.0 / 3, 1e-12);
        VERIFY_NEAR(json({"evaluate", data.c_str(), "--labels", "1,0"})["accuracy"], 1.0 / 3, 1e-12);
        VERIFY_CONTAINS(run({"evaluate", data.c_str(), "--model", fixture("models/bert").c_str()}).errors,
                        "bad, middling, good");
    }

    void propagatesOverTypos() {
        const QStringList command{"typos", "fine, just fine", "--word",        "fine",     "--occurrence",
                                  "2",     "--edges",         "substitutions", "--trials", "5"};
        const Json result = json(command + QStringList{"--labeled", "0.5", "--figure", "graph.svg"});
        QVERIFY(result["vertices"] == 130 && result["edges"] == 1628 && result["seeds"] == 65);
        const double flips = result["flips"];
        VERIFY_NEAR(result["majority_baseline"], std::max(flips, 130 - flips) / 130, 1e-12);
        VERIFY_NEAR(result["accuracy_all"], (1 + result["accuracy_unlabeled"].get<double>()) / 2, 1e-12);
        VERIFY_CONTAINS(read_file(scratch_ / "graph.svg").c_str(), "edges: substitutions");
        QVERIFY(json(command + QStringList{"--labeled", "1"})["accuracy_unlabeled"].is_null());
    }

    void computesPersistenceAndDistances() {
        const Path square = scratch_.write("square.txt", "0 1 3 2\n1 0 1 4\n3 1 0 1\n2 4 1 0\n");
        QVERIFY(
            json({"persistence", square.c_str(), "--cycles"}) ==
            Json::parse(
                R"({"diagrams": [{"layer": 0, "head": 0, "h0": [[0, 1], [0, 1], [0, 1], [0, null]], "h1": [[2, 3]], "cycles": [[[0, 1, 2, 3]]]}]})"));
        const QStringList distance{"distance", scratch_.write("a.txt", "6 24\n5 23\n7 25\n").c_str(),
                                   scratch_.write("b.txt", "1 3\n1 6\n2 8\n").c_str()};
        QVERIFY(json(distance + QStringList{"--metric", "bottleneck"})["distance"] == 9);
        // (5, 23) goes to (2, 8), and the rest to the diagonal.
        VERIFY_NEAR(json(distance)["distance"], std::hypot(3, 15) + 43 / std::sqrt(2.0), 1e-12);
        VERIFY_NEAR(json(distance + QStringList{"--order", "2", "--ground", "linf"})["distance"],
                    std::sqrt(3 * 81 + 1 + 6.25 + 9), 1e-12);
    }

    void compareEqualsItsStepsDoneOneByOne() {
        const QStringList texts{"a slow film with a fine cast and no plot", "a slow film with a fnie cast and no plot"};
        const Json compared = json(QStringList{"compare"} + texts);
        for (int side = 0; side < 2; ++side) {
            const QString file = QString("%1.npy").arg(side);
            const Json written = json({"attention", texts[side], "--out", file});
            const std::size_t size = written["tokens"].size();
            QVERIFY(written["shape"] == Json({4, 4, size, size}));
            const Json diagram = json({"persistence", file, "--attention", "--engine", "gudhi"})["diagrams"][2];
            QVERIFY(diagram["layer"] == 0 && diagram["head"] == 2);
            std::string bars;
            for (const Json& bar : diagram["h1"])
                bars += bar[0].dump() + " " + bar[1].dump() + "\n";
            write_file(scratch_ / (std::to_string(side) + ".txt"), bars);
        }
        QVERIFY(compared["wasserstein"][0][2] > 0);
        QVERIFY(json({"distance", "0.txt", "1.txt"})["distance"] == compared["wasserstein"][0][2]);
        QVERIFY(json({"compare", "--npy", "0.npy", "1.npy"})["l1"] == compared["l1"]);
    }

    void trainsAModelThatItThenUses() {
        const Path data =
            scratch_.write("few.tsv", "text\tlabel\nfine film\t1\ndull film\t0\nfine plot\t1\ndull plot\t0\n");
        const Json result = json({"train", "--base", fixture("models/bert-bare").c_str(), "--data", data.c_str(),
                                  "--labels", "no,yes", "--out", "tuned"});
        QVERIFY(result["training_rows"] == 3 && result["epochs"].size() == 2);
        QVERIFY(json({"predict", "fine", "--model", "tuned"})["labels"] == Json({"no", "yes"}));
    }

    void managesModels() {
        const MockHub hub(fixture("models/bert-bare"));
        qputenv("HF_ENDPOINT", hub.url().c_str());
        qunsetenv("HF_HUB_OFFLINE");
        QVERIFY(json({"models"})["models"][0]["state"] == "not_downloaded");
        VERIFY_CONTAINS(run({"models", "download", "owner/model"}).output, MockHub::commit);
        const Json listed = json({"models", "list"})["models"][0];
        QVERIFY(listed["name"] == "owner/model" && listed["state"] == "ready");
        VERIFY_CONTAINS(run({"models", "info", "owner/model"}).output, "topology only");
    }

    void badInputExitsWithTwo_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        const std::map<QString, QString> cases{{"frobnicate", "not a subcommand"},
                                               {"predict", "TEXT"},
                                               {"predict \" \"", "empty"},
                                               {"predict a --model ./absent", "./absent does not exist"},
                                               {"predict a --threads -1", "whole number"},
                                               {"evaluate absent.tsv", "absent.tsv"},
                                               {"typos \"a film\" --word a", "one letter"},
                                               {"typos ?! --word ?!", "no words"},
                                               {"typos \"so so\" --word so", "--occurrence"},
                                               {"typos fine --word fine --labeled 20", "between 0 and 1"},
                                               {"typos fine --word fine --labeled nan", "between 0 and 1"},
                                               {"typos fine --word fine --edges some", "--edges"},
                                               {"typos fine --word fine --figure a.bmp", ".svg or .png"},
                                               {"attention a --out a.npy --model builtin-bilstm", "no attention"},
                                               {"compare a b --max-tokens 513", "512"},
                                               {"compare a b --layer 9 --figure a.svg", "layers 0 to 3"},
                                               {"train --data absent.tsv", "--architecture"},
                                               {"models download ../x", "not a hub name"}};
        for (const auto& [command, cause] : cases)
            QTest::newRow(qPrintable(command)) << command << cause;
    }

    void badInputExitsWithTwo() {
        QFETCH(QString, command);
        QFETCH(QString, cause);
        const Result result = run(QProcess::splitCommand(command + " --json"));
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.errors, cause);
        QCOMPARE(result.output, "");
    }

    void aFailedWriteExitsWithOne() {
        const Result result = run({"attention", "fine", "--out", "absent/a.npy"});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.errors, "Cannot write absent/a.npy");
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
