#include "app/shell/shell.h"

#include <cmath>

#include <QLabel>
#include <QMenuBar>
#include <QSettings>
#include <QShortcut>
#include <QStatusBar>
#include <QToolBar>

namespace carom {
namespace {

QAction* entryWithId(const QWidget& holder, const QString& id) {
    for (QAction* entry : holder.actions()) {
        if (entry->objectName() == id) {
            return entry;
        }
        if (QAction* within = entry->menu() ? entryWithId(*entry->menu(), id) : nullptr) {
            return within;
        }
    }
    return nullptr;
}

}  // namespace

Shell::Shell(MainWindow& owner)
    : QObject(&owner),
      window(owner),
      document(owner.document()),
      files(owner.files()),
      playback(owner.playback()),
      inspection(owner.inspection()),
      canvas(owner.canvas()),
      toolbox(owner.toolbox()),
      panels_(owner),
      hint_(new QLabel) {
    window.setIconSize({20, 20});
    int rank = 0;
    for (const auto& [which, title] : {std::pair{Menu::File, tr("&File")},
                                       {Menu::Edit, tr("&Edit")},
                                       {Menu::View, tr("&View")},
                                       {Menu::Tools, tr("&Tools")},
                                       {Menu::Play, tr("&Play")},
                                       {Menu::Check, tr("&Check")},
                                       {Menu::Examples, tr("E&xamples")},
                                       {Menu::Help, tr("&Help")}}) {
        rank += 100;
        menus_[which] = menuBar(rank).addMenu(title);
    }
    const auto addBar = [this](Bar which, const QString& name, const QString& title, Qt::ToolBarArea area) {
        bars_[which] = new QToolBar(title, &window);
        bars_[which]->setObjectName(name);
        window.addToolBar(area, bars_[which]);
    };
    addBar(Bar::Main, "mainBar", tr("Main"), Qt::TopToolBarArea);
    addBar(Bar::Tools, "toolsBar", tr("Tools"), Qt::LeftToolBarArea);
    addBar(Bar::Play, "playBar", tr("Playback"), Qt::BottomToolBarArea);
    bars_[Bar::Play]->setAllowedAreas(Qt::TopToolBarArea | Qt::BottomToolBarArea);
    fillStatusBar();
    connect(&toolbox, &Toolbox::refused, this, &Shell::notify);
    connect(&document, &Document::editRefused, this, &Shell::notify);
}

void Shell::assemble(const Features& features) {
    for (const auto addFeature : features) {
        addFeature(*this);
    }
    panels_.arrange();
    addLayoutCommands();
    Q_EMIT assembled();
}

void Shell::addLayoutCommands() {
    const QVariantMap standard = panels_.layout();
    const QSettings settings;
    window.restoreGeometry(settings.value("window/geometry").toByteArray());
    panels_.restore(settings.value("window/layout").toMap());

    const Section last = menu(Menu::View, 1000);
    QAction* hide =
        asSwitch(addCommand(last, "view-hide-panels", tr("&Hide Panels"), {Qt::Key_F12}, this, [this](bool on) {
            panels_.setHidden(on);
            if (on) {
                notify(tr("Tab or F12 brings the panels back"));
            } else {
                window.statusBar()->clearMessage();
            }
        }));
    // Anywhere else Tab goes to the next field.
    connect(new QShortcut(Qt::Key_Tab, &canvas, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, hide,
            &QAction::trigger);
    QAction* lock = addCommand(last, "view-lock-panels", tr("Loc&k Panels"), {}, this, [this](bool on) {
        panels_.setLocked(on);
        QSettings().setValue("window/locked", on);
    });
    panels_.setLocked(asSwitch(lock, settings.value("window/locked", true).toBool())->isChecked());
    QMenu* barsMenu = last.addMenu(tr("Tool Bars"));
    for (const auto& [which, toolBar] : bars_) {
        barsMenu->addAction(toolBar->toggleViewAction());
    }
    addCommand(last, "view-reset-layout", tr("Reset Layout"), {}, this, [this, standard, hide, lock] {
        hide->setChecked(false);
        panels_.restore(standard);
        panels_.setLocked(lock->isChecked());
    });
}

void Shell::rememberLayout() const {
    QSettings settings;
    settings.setValue("window/geometry", window.saveGeometry());
    settings.setValue("window/layout", panels_.layout());
}

Section Shell::bar(Bar which, int rank) const {
    return {*bars_.at(which), rank};
}

Section Shell::menuBar(int rank) const {
    return {*window.menuBar(), rank};
}

QAction* Shell::command(const QString& id) const {
    return entryWithId(*window.menuBar(), id);
}

QDockWidget* Shell::addDock(QWidget* panel, const Dock& dock) {
    QDockWidget* widget = panels_.add(panel, dock, nullptr);
    menu(Menu::View, dock.rank).addAction(widget->toggleViewAction());
    return widget;
}

void Shell::notify(const QString& text) const {
    constexpr int shownMilliseconds = 4000;
    if (!text.isEmpty()) {
        window.statusBar()->showMessage(text, shownMilliseconds);
    }
}

void Shell::setModeHint(const QString& text) {
    modeHint_ = text;
    showHint();
}

void Shell::showHint() {
    hint_->setText(modeHint_.isEmpty() ? toolbox.hint() : modeHint_);
}

void Shell::fillStatusBar() {
    QStatusBar* status = window.statusBar();
    hint_->setObjectName("status-hint");
    hint_->setTextFormat(Qt::PlainText);
    hint_->setIndent(4);
    // A long hint must not widen the window.
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    status->addWidget(hint_, 1);
    connect(&toolbox, &Toolbox::hintChanged, this, &Shell::showHint);
    showHint();

    const auto addReadout = [status](const QString& widest) {
        auto* label = new QLabel;
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        label->setMinimumWidth(label->fontMetrics().horizontalAdvance(widest));
        status->addPermanentWidget(label);
        return label;
    };
    QLabel* position = addReadout("x -0000.0   y -0000.0");
    connect(&canvas, &CanvasView::cursorMoved, this, [this, position](Vec2 at) {
        // Enough to tell one pixel from the next.
        const int decimals = std::max(1, static_cast<int>(std::ceil(std::log10(canvas.zoom()))));
        position->setText(QStringLiteral("x %1   y %2").arg(at.x, 0, 'f', decimals).arg(at.y, 0, 'f', decimals));
    });
    const auto showZoom = [label = addReadout(tr("Zoom %1%").arg("00000"))](double zoom) {
        label->setText(tr("Zoom %1%").arg(zoom * 100, 0, 'f', zoom < 0.1 ? 2 : 0));
    };
    connect(&canvas, &CanvasView::zoomChanged, this, showZoom);
    showZoom(canvas.zoom());
}

}  // namespace carom

#include "moc_shell.cpp"
