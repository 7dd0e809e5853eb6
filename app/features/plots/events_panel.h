#pragma once

#include <cmath>

#include <QAbstractTableModel>
#include <QWidget>

#include "app/playback/playback.h"

class QCheckBox;
class QLabel;
class QTableView;

/// What the tables of impacts and of firings share.
namespace carom {

/// The events from `from` to `to`, both included. It owns all that it reads, so a worker may have a copy.
template <class Event>
struct EventLog {
    Timeline timeline;
    double from = 0;
    double to = 0;
    EventFilter<Event> filter{};

    EventList<Event> first(std::size_t most, const std::stop_token& stop = {}) const {
        return eventsBetween(timeline, std::nextafter(from, -1.0), to, filter, most, stop);
    }
};

/// A row for each event.
template <class Event>
class EventTableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setEvents(const Timeline& timeline, std::vector<Event> events) {
        beginResetModel();
        timeline_ = timeline;
        events_ = std::move(events);
        endResetModel();
    }
    const Timeline& timeline() const { return timeline_; }
    const std::vector<Event>& events() const { return events_; }
    const Event& eventAt(const QModelIndex& index) const { return events_.at(static_cast<std::size_t>(index.row())); }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(events_.size());
    }

private:
    Timeline timeline_;
    std::vector<Event> events_;
};

/// A table of the events in the timeline's range in view. Choosing a row goes to its event.
template <class Event>
class EventsPanel : public QWidget {
public:
    static constexpr std::size_t mostRows = 10'000;

    /// It computes only while active.
    void setActive(bool active) { job_.setActive(active); }

protected:
    /// It takes the model as its child.
    EventsPanel(const Document& document, Playback& playback, EventTableModel<Event>* model);

    /// Puts `extra` beside the switch "Selection only", whose tooltip `tip` is.
    void layOut(const QString& tip, QWidget* extra);
    /// `selection` is set where only its events are wanted.
    virtual EventFilter<Event> filter(const std::optional<Selection>& selection) const = 0;
    /// With places for the count of rows, and for the range's two ends.
    virtual QString summaryText(bool truncated) const = 0;

    EventLog<Event> currentLog() const;
    void invalidate() { job_.invalidate(); }
    const std::vector<Event>& events() const { return model_->events(); }
    QLabel& summary() const { return *summary_; }
    QTableView& table() const { return *table_; }

private:
    void compute(Worker& worker);
    void goToSelectedRow();
    void highlightCurrent();

    Playback& playback_;
    EventTableModel<Event>* model_;
    QLabel* summary_;
    QTableView* table_;
    QCheckBox* onlySelected_;
    /// The table and the playback follow each other, but not in a circle.
    bool following_ = false;
    PanelJob job_;
};

}  // namespace carom
