#include "ui/common/preferences.h"

#include "core/base/error.h"
#include "ui/common/theme.h"

#include <QGuiApplication>
#include <QLibraryInfo>
#include <QPalette>
#include <QStandardPaths>
#include <QStyleHints>
#include <QTranslator>

namespace faultline::ui {
namespace {

bool desktopIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    // Read once, before our own palette replaces the desktop's.
    static const bool isDark = QGuiApplication::palette().color(QPalette::Window).lightness() < 128;
    return isDark;
}

} // namespace

QSettings& preferences() {
    // One object, which remembers even what it cannot write.
    static QSettings settings(QSettings::IniFormat, QSettings::UserScope, "faultline", "faultline");
    return settings;
}

void storePreference(const char* key, const QVariant& value) {
    preferences().setValue(key, value);
    // Another object, since a failure sticks to the one that met it.
    QSettings attempt(preferences().fileName(), QSettings::IniFormat);
    attempt.sync();
    if (attempt.status() == QSettings::AccessError)
        throw Error("Cannot write {}, so this choice holds only until you quit.", attempt.fileName().toStdString());
}

QString dataHome() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/faultline";
}

QString chosenTheme() {
    return preferences().value("theme", "system").toString();
}

void applyChosenTheme(bool presenting) {
    const bool isDark = (desktopIsDark() && chosenTheme() != "light") || chosenTheme() == "dark";
    applyTheme(presenting ? Palette::contrasting(isDark) : isDark ? Palette::dark() : Palette::light(), presenting);
}

QString chosenLanguage() {
    return preferences().value("language", "system").toString();
}

void applyLanguage(const QString& language) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    const QLocale locale = language == "system" ? QLocale::system() : QLocale(language);
    const auto install = [](const QLocale& wanted, const QString& name, const QString& folder) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        return translator->load(wanted, name, "_", folder) && QCoreApplication::installTranslator(translator);
    };
    // English needs a catalogue too, for its plurals.
    install(QLocale(QLocale::English), "faultline", ":/translations");
    if (install(locale, "faultline", ":/translations"))
        install(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace faultline::ui
