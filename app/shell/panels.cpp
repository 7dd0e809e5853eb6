#include "app/shell/panels.h"

#include <algorithm>
#include <utility>

#include <QLayout>
#include <QMainWindow>
#include <QProxyStyle>
#include <QScrollArea>
#include <QStyle>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

#include "app/widgets/panel_parts.h"

namespace carom {
namespace {

/// Raise it when the standard layout changes, so that saved ones give way.
constexpr int layoutVersion = 3;
/// These leave the canvas 60% and 50% of a 1366x768 window.
constexpr int columnWidth = 320;
constexpr int wideColumnWidth = 480;
/// More tabs than these would not fit the narrow column with their names whole.
constexpr int mostOpenAnalyses = 2;

class TightTabStyle : public QProxyStyle {
public:
    using QProxyStyle::QProxyStyle;

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_TabBarTabHSpace ? 12 : QProxyStyle::pixelMetric(metric, option, widget);
    }
};

/// So that no panel holds the window larger than a small screen.
QWidget* scrollable(QWidget* panel) {
    if (qobject_cast<QAbstractScrollArea*>(panel)) {
        return panel;
    }
    auto* area = new QScrollArea;
    area->setWidget(panel);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

bool isOnShelf(Dock::Place place) {
    return place == Dock::Place::Shelf;
}

}  // namespace

Panels::Panels(QMainWindow& window) : window_(window), tabStyle_(new TightTabStyle(window.style()->name())) {
    tabStyle_->setParent(this);
    window.setAnimated(false);
    window.setDocumentMode(true);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &Panels::makeRoom);
    // Qt leaves the keys with a covered tab, so what was typed there would wait unseen.
    connect(&soon_, &QTimer::timeout, this, [this] {
        for (const auto& [rank, dock] : docks_) {
            if (dock.widget->isVisible() && !isInView(*dock.widget) &&
                dock.widget->isAncestorOf(window_.focusWidget())) {
                window_.centralWidget()->setFocus();
            }
        }
    });
}

QDockWidget* Panels::add(QWidget* panel, const Dock& dock, QAction* toggle) {
    auto* widget = new QDockWidget(dock.title);
    widget->setObjectName(dock.name);
    widget->setWidget(scrollable(panel));
    docks_.insert({dock.rank, {widget, dock.place, toggle != nullptr}});
    // Later, since this comes in the middle of laying the window out.
    connect(widget, &QDockWidget::visibilityChanged, &soon_, qOverload<>(&QTimer::start));
    if (toggle && !isOnShelf(dock.place)) {
        analyses_ << widget;
    }
    if (toggle) {
        // Unlike the dock's own action, this one brings a covered tab to the front instead of closing it.
        toggle->setCheckable(true);
        connect(toggle, &QAction::triggered, this,
                [this, widget](bool shown) { shown ? bringForward(*widget) : close(*widget); });
        connect(widget, &QDockWidget::visibilityChanged, toggle, &QAction::setChecked);
    }
    return widget;
}

void Panels::arrange() {
    const QList<QDockWidget*> firsts{first(Dock::Place::Main), first(Dock::Place::Shelf)};
    for (QDockWidget* dock : firsts) {
        window_.addDockWidget(Qt::RightDockWidgetArea, dock);
    }
    for (const auto& [rank, dock] : docks_) {
        if (!firsts.contains(dock.widget)) {
            window_.tabifyDockWidget(first(dock.place), dock.widget);
            first(dock.place)->raise();
        }
        if (dock.isOptional) {
            dock.widget->hide();
        }
    }
    window_.resizeDocks(firsts, {columnWidth, columnWidth}, Qt::Horizontal);
    window_.resizeDocks(firsts, {window_.height() * 3 / 5, window_.height() * 2 / 5}, Qt::Vertical);
}

void Panels::offer(QDockWidget& dock, bool wanted) const {
    if (const Entry* analysis = analysisInView(); !analysis || analysis->widget == &dock) {
        (wanted ? &dock : first(Dock::Place::Main))->raise();
    }
}

void Panels::setHidden(bool hidden) {
    if (hidden && !beforeHiding_) {
        beforeHiding_ = layout();
        aside_.clear();
        narrowWidth_ = 0;
        for (const auto& [rank, dock] : docks_) {
            dock.widget->hide();
        }
        for (QToolBar* bar : window_.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
            bar->hide();
        }
        window_.centralWidget()->setFocus();
    } else if (!hidden && beforeHiding_) {
        // One that was asked for in the meantime stays.
        QList<QDockWidget*> opened;
        for (const auto& [rank, dock] : docks_) {
            if (isInView(*dock.widget)) {
                opened << dock.widget;
            }
        }
        restore(layout());
        for (QDockWidget* dock : opened) {
            bringForward(*dock);
        }
    }
}

void Panels::setLocked(bool locked) {
    for (const auto& [rank, dock] : docks_) {
        QWidget* old = dock.widget->titleBarWidget();
        dock.widget->setTitleBarWidget(nullptr);
        delete old;
        if (locked && !dock.widget->isFloating()) {
            auto* nothing = new QWidget;
            fillPanel(nothing, {}, 0, {});
            dock.widget->setTitleBarWidget(nothing);
        }
    }
    for (QToolBar* bar : window_.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
        bar->setMovable(!locked);
    }
}

QVariantMap Panels::layout() const {
    return beforeHiding_.value_or(QVariantMap{{"state", window_.saveState(layoutVersion)},
                                              {"aside", aside_},
                                              {"shelfHeight", shelfHeight_},
                                              {"narrowWidth", narrowWidth_}});
}

void Panels::restore(const QVariantMap& layout) {
    if (window_.restoreState(layout["state"].toByteArray(), layoutVersion)) {
        aside_ = layout["aside"].toStringList();
        shelfHeight_ = layout["shelfHeight"].toInt();
        narrowWidth_ = layout["narrowWidth"].toInt();
        beforeHiding_.reset();
        soon_.start();
    }
}

QDockWidget* Panels::first(Dock::Place place) const {
    const auto isThere = [place](const auto& dock) { return isOnShelf(dock.second.place) == isOnShelf(place); };
    return std::ranges::find_if(docks_, isThere)->second.widget;
}

bool Panels::isInView(const QDockWidget& dock) const {
    // Qt moves a covered tab out of the window.
    return dock.isVisible() && (dock.isFloating() || window_.rect().intersects(dock.geometry()));
}

/// One that the user has moved out of the column needs no room made.
const Panels::Entry* Panels::analysisInView() const {
    QDockWidget* home = first(Dock::Place::Main);
    for (const auto& [rank, dock] : docks_) {
        if (!isOnShelf(dock.place) && isInView(*dock.widget) &&
            window_.tabifiedDockWidgets(home).contains(dock.widget)) {
            return &dock;
        }
    }
    return nullptr;
}

void Panels::close(QDockWidget& dock) const {
    if (isInView(dock)) {
        first(Dock::Place::Main)->raise();
    }
    dock.hide();
}

void Panels::makeRoom() {
    if (!window_.isVisible()) {
        return;
    }
    window_.layout()->activate();
    const Entry* analysis = analysisInView();
    if (!analysis) {
        bringShelfBack();
    } else if (aside_.isEmpty()) {
        putShelfAside(*analysis->widget);
    }
    QDockWidget* front = analysis ? analysis->widget : first(Dock::Place::Main);
    const bool wide = analysis && analysis->place == Dock::Place::Wide;
    if (wide && narrowWidth_ == 0) {
        narrowWidth_ = front->width();
        window_.resizeDocks({front}, {std::max({narrowWidth_, wideColumnWidth, window_.width() / 3})}, Qt::Horizontal);
    } else if (!wide && narrowWidth_ > 0) {
        window_.resizeDocks({front}, {std::exchange(narrowWidth_, 0)}, Qt::Horizontal);
    }
    closeOldAnalyses(front);
    dressTabs();
}

void Panels::closeOldAnalyses(QDockWidget* front) {
    if (analyses_.removeOne(front)) {
        analyses_.prepend(front);
    }
    const QList<QDockWidget*> tabs = window_.tabifiedDockWidgets(first(Dock::Place::Main));
    int open = 0;
    for (QDockWidget* dock : analyses_) {
        if (dock->isVisible() && tabs.contains(dock) && ++open > mostOpenAnalyses) {
            dock->hide();
        }
    }
}

void Panels::putShelfAside(QDockWidget& analysis) {
    const QList<QDockWidget*> beside = window_.tabifiedDockWidgets(&analysis);
    for (const auto& [rank, dock] : docks_) {
        QDockWidget* widget = dock.widget;
        if (isOnShelf(dock.place) && widget->isVisible() && !widget->isFloating() && !beside.contains(widget) &&
            window_.dockWidgetArea(widget) == window_.dockWidgetArea(&analysis)) {
            aside_.insert(isInView(*widget) ? aside_.size() : 0, widget->objectName());
            shelfHeight_ = isInView(*widget) ? widget->height() : shelfHeight_;
        }
    }
    for (const auto& [rank, dock] : docks_) {
        if (aside_.contains(dock.widget->objectName())) {
            dock.widget->hide();
        }
    }
}

void Panels::bringShelfBack() {
    QDockWidget* home = first(Dock::Place::Main);
    QDockWidget* front = nullptr;
    for (const QString& name : std::exchange(aside_, {})) {
        if (auto* dock = window_.findChild<QDockWidget*>(name)) {
            dock->show();
            front = dock;
        }
    }
    if (front) {
        front->raise();
        window_.layout()->activate();
        // The sizes to ask for include the tabs.
        const int both = home->height() + front->height();
        const int tabs = front->y() - home->y() - home->height() -
                         window_.style()->pixelMetric(QStyle::PM_DockWidgetSeparatorExtent);
        window_.resizeDocks({home, front}, {both - shelfHeight_ + tabs, shelfHeight_ + tabs}, Qt::Vertical);
    }
}

void Panels::dressTabs() {
    for (QTabBar* bar : window_.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        if (bar->style() != tabStyle_) {
            bar->setStyle(tabStyle_);
        }
        for (int tab = 0; tab < bar->count(); ++tab) {
            for (const auto& [rank, dock] : docks_) {
                QDockWidget* widget = dock.widget;
                if (dock.isOptional && widget->windowTitle() == bar->tabText(tab) &&
                    !bar->tabButton(tab, QTabBar::RightSide)) {
                    QToolButton* button =
                        makePanelButton(widget->objectName() + ".close", "close", QDockWidget::tr("Close"));
                    button->setFixedSize(14, 14);
                    button->setFocusPolicy(Qt::NoFocus);
                    connect(button, &QToolButton::clicked, this, [this, widget] { close(*widget); });
                    bar->setTabButton(tab, QTabBar::RightSide, button);
                }
            }
        }
    }
}

void bringForward(QDockWidget& dock) {
    dock.show();
    dock.raise();
}

}  // namespace carom
