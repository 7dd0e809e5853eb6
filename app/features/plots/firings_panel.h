#pragma once

#include <QCoreApplication>

#include "app/features/plots/events_panel.h"

namespace carom {

/// Each rule that fired or was held back, and why.
class FiringsPanel : public EventsPanel<Ruling> {
    Q_DECLARE_TR_FUNCTIONS(carom::FiringsPanel)

public:
    FiringsPanel(const Document& document, Playback& playback);

private:
    EventFilter<Ruling> filter(const std::optional<Selection>& selection) const override;
    QString summaryText(bool truncated) const override;

    const Document& document_;
    QCheckBox* heldBack_;
};

}  // namespace carom
