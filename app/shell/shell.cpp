#include "app/shell/shell.h"

#include <cmath>

#include <QLabel>
#include <QMenuBar>
#include <QSettings>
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
      hint_(new QLabel) {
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
    addBar(Bar::Play, "playBar", tr("Playback"), Qt::TopToolBarArea);
    fillStatusBar();
    connect(&toolbox, &Toolbox::refused, this, &Shell::notify);
    connect(&document, &Document::editRefused, this, &Shell::notify);
}

void Shell::assemble(const Features& features) {
    for (const auto addFeature : features) {
        addFeature(*this);
    }
    arrangeDocks();
    Q_EMIT assembled();

    const Section last = menu(Menu::View, 1000);
    QMenu* barsMenu = last.addMenu(tr("Tool Bars"));
    for (const auto& [which, toolBar] : bars_) {
        barsMenu->addAction(toolBar->toggleViewAction());
    }
    addCommand(last, "view-reset-layout", tr("Reset Layout"), {}, this,
               [this, standard = window.saveState()] { window.restoreState(standard); });
    const QSettings settings;
    window.restoreGeometry(settings.value("window/geometry").toByteArray());
    window.restoreState(settings.value("window/layout").toByteArray());
}

void Shell::rememberLayout() const {
    QSettings settings;
    settings.setValue("window/geometry", window.saveGeometry());
    settings.setValue("window/layout", window.saveState());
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
    QDockWidget* widget = makeDock(panel, dock, nullptr);
    menu(Menu::View, dock.rank).addAction(widget->toggleViewAction());
    return widget;
}

QDockWidget* Shell::makeDock(QWidget* panel, const Dock& dock, QAction* toggle) {
    auto* widget = new QDockWidget(dock.title);
    widget->setObjectName(dock.name);
    widget->setWidget(panel);
    docks_.insert({dock.rank, {widget, dock.place, toggle == nullptr}});
    if (toggle) {
        // Unlike the dock's own action, this one brings a covered tab to the front instead of closing it.
        toggle->setCheckable(true);
        connect(toggle, &QAction::triggered, widget,
                [widget](bool shown) { shown ? bringForward(*widget) : widget->hide(); });
        connect(widget, &QDockWidget::visibilityChanged, toggle, &QAction::setChecked);
    }
    return widget;
}

void Shell::arrangeDocks() {
    // Long columns of numbers need the window's whole height.
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    for (const auto& [rank, dock] : docks_) {
        if (const auto [first, isFirst] = firstDocks_.emplace(dock.place, dock.widget); !isFirst) {
            window.tabifyDockWidget(first->second, dock.widget);
            first->second->raise();
        } else if (dock.place == Dock::Place::BelowBottom) {
            window.addDockWidget(Qt::BottomDockWidgetArea, dock.widget, Qt::Vertical);
        } else if (dock.place == Dock::Place::Bottom) {
            window.addDockWidget(Qt::BottomDockWidgetArea, dock.widget);
        } else {
            window.addDockWidget(dock.place == Dock::Place::Left ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea,
                                 dock.widget);
        }
        if (!dock.startsOpen) {
            dock.widget->hide();
        }
    }
}

void Shell::raiseFirstDock(Dock::Place place) const {
    firstDocks_.at(place)->raise();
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
    QLabel* position = addReadout("-0000.0, -0000.0");
    connect(&canvas, &CanvasView::cursorMoved, this, [this, position](Vec2 at) {
        // Enough to tell one pixel from the next.
        const int decimals = std::max(1, static_cast<int>(std::ceil(std::log10(canvas.zoom()))));
        position->setText(QStringLiteral("%1, %2").arg(at.x, 0, 'f', decimals).arg(at.y, 0, 'f', decimals));
    });
    const auto showZoom = [label = addReadout("00000%")](double zoom) {
        label->setText(tr("%1%").arg(zoom * 100, 0, 'f', zoom < 0.1 ? 2 : 0));
    };
    connect(&canvas, &CanvasView::zoomChanged, this, showZoom);
    showZoom(canvas.zoom());
}

void bringForward(QDockWidget& dock) {
    dock.show();
    dock.raise();
}

}  // namespace carom

#include "moc_shell.cpp"
