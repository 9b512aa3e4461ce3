#pragma once

#include <QEvent>
#include <QMarginsF>
#include <QWidget>
#include <functional>

namespace terrain {

/// Calls `perform` whenever the object is about to get an event of this type.
void on_event(QObject& watched, QEvent::Type type, std::function<void()> perform);

/// Calls `refresh` now, and at each such signal while the part lives.
template <typename Source, typename Signal, typename Refresh>
void follow(const Source& source, Signal signal, const QObject& part, Refresh refresh) {
  refresh();
  QObject::connect(&source, signal, &part, std::move(refresh));
}

/// Keeps the margins and the spacing of the widget's layout in proportion to its text.
void space_in_ems(QWidget& widget, QMarginsF margins, double spacing);

}  // namespace terrain
