#include "app/window/kit/on_event.h"

#include <QLayout>

#include "app/window/kit/theme.h"

namespace terrain {
namespace {

struct EventHook : QObject {
  using QObject::QObject;

  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() == type) perform();
    return false;
  }

  QEvent::Type type = QEvent::None;
  std::function<void()> perform;
};

}  // namespace

void on_event(QObject& watched, QEvent::Type type, std::function<void()> perform) {
  auto* hook = new EventHook(&watched);
  hook->type = type;
  hook->perform = std::move(perform);
  watched.installEventFilter(hook);
}

void space_in_ems(QWidget& widget, QMarginsF margins, double spacing) {
  const auto fit = [&widget, margins, spacing] {
    widget.layout()->setContentsMargins((margins * em(widget)).toMargins());
    widget.layout()->setSpacing(ems(widget, spacing));
  };
  fit();
  on_event(widget, QEvent::FontChange, fit);
}

}  // namespace terrain
