#pragma once

#include <map>
#include <optional>

#include <QDockWidget>
#include <QTimer>
#include <QVariantMap>

class QMainWindow;

namespace carom {

struct Dock {
    /// All docks share one column beside the canvas, as two sets of tabs.
    enum class Place {
        /// The upper tabs. The first follows the selection. Any other is an analysis, which has the whole column while
        /// it is in front.
        Main,
        /// As Main, and the column widens for it.
        Wide,
        /// The lower tabs, with things to pick from.
        Shelf,
    };

    /// The saved layout knows the dock by it.
    QString name;
    QString title;
    Place place = Place::Shelf;
    /// Orders the tabs, and the entries of the View menu.
    int rank = 0;
};

/// Shares a window's room between the canvas, the docks and the tool bars.
class Panels : public QObject {
public:
    explicit Panels(QMainWindow& window);

    /// With a `toggle` the dock is closed until that shows it.
    QDockWidget* add(QWidget* panel, const Dock& dock, QAction* toggle);
    /// Gives all that were added their places in a new window.
    void arrange();
    /// See Shell::offerDock().
    void offer(QDockWidget& dock, bool wanted) const;

    /// Hides all docks and tool bars, or brings the same ones back.
    void setHidden(bool hidden);
    /// Locked docks and tool bars have no title or handle to drag them by.
    void setLocked(bool locked);

    /// While the panels are hidden, the layout that would come back.
    QVariantMap layout() const;
    /// Ignores a layout of another version.
    void restore(const QVariantMap& layout);

private:
    struct Entry {
        QDockWidget* widget = nullptr;
        Dock::Place place = Dock::Place::Shelf;
        bool isOptional = false;
    };

    QDockWidget* first(Dock::Place place) const;
    bool isInView(const QDockWidget& dock) const;
    const Entry* analysisInView() const;
    void close(QDockWidget& dock) const;
    void makeRoom();
    void putShelfAside(QDockWidget& analysis);
    void bringShelfBack();
    void closeOldAnalyses(QDockWidget* front);
    void dressTabs();

    QMainWindow& window_;
    /// By rank.
    std::multimap<int, Entry> docks_;
    /// The analyses that can be closed, with the one that was in front last at the head.
    QList<QDockWidget*> analyses_;
    QStyle* tabStyle_;
    /// The shelf's docks that have made way for an analysis, with the one that was in front last.
    QStringList aside_;
    int shelfHeight_ = 0;
    /// What the column goes back to, or 0 where it has not been widened.
    int narrowWidth_ = 0;
    std::optional<QVariantMap> beforeHiding_;
    QTimer soon_;
};

void bringForward(QDockWidget& dock);

}  // namespace carom
