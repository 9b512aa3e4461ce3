#include "app/window/kit/wheel_guard.h"

#include <QAbstractScrollArea>
#include <QCoreApplication>

namespace terrain {

WheelGuard::WheelGuard() { QCoreApplication::instance()->installEventFilter(this); }

bool WheelGuard::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::Wheel || !(watched->inherits("QComboBox") || watched->inherits("QAbstractSpinBox")))
    return false;
  for (const QWidget* part = qobject_cast<QWidget*>(watched); !part->isWindow(); part = part->parentWidget()) {
    if (qobject_cast<const QAbstractScrollArea*>(part) == nullptr) continue;
    // An event that is ignored goes on to the field's parents.
    event->ignore();
    return true;
  }
  return false;
}

}  // namespace terrain
