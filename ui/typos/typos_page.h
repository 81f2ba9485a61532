#pragma once

#include <QWidget>

#include <memory>

namespace faultline::ui {

class FigureView;
class TransportBar;
class TypoPanel;
class Workspace;
struct TypoRun;

/// Label propagation over the graph of one word's typos.
class TyposPage final : public QWidget {
    Q_OBJECT

public:
    explicit TyposPage(Workspace& workspace);

private:
    void refresh();
    void inspect(std::size_t vertex);

    Workspace& workspace_;
    FigureView* graph_;
    TransportBar* transport_;
    TypoPanel* panel_;
    std::shared_ptr<const TypoRun> shown_;
};

} // namespace faultline::ui
