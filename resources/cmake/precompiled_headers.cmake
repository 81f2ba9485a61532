# Parsing the libraries' headers again for each file would take about half of the build. A layer's list has only what
# that layer may see, and none of our own headers, so that an edit to one of those recompiles just its users.
set(faultline_plain_headers algorithm cmath filesystem fmt/ranges.h fstream functional map memory mutex nlohmann/json.hpp
    numeric optional random set span stop_token unordered_map variant)
set(faultline_gui_headers QCoreApplication QFont QImage QLocale QPainter QPainterPath QTimer)
set(faultline_widget_headers QApplication QBoxLayout QCheckBox QComboBox QDialog QFileDialog QFormLayout QHeaderView QLabel
    QPushButton QSpinBox QTreeWidget)

# Gives `target` the plain headers, and those that follow.
function(faultline_precompile target)
    set(headers ${faultline_plain_headers} ${ARGN})
    list(TRANSFORM headers REPLACE "(.+)" "<\\1>")
    target_precompile_headers(${target} PRIVATE ${headers})
endfunction()
