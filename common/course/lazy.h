// A value that is made on first use, so that start-up pays only for what is shown.
#pragma once

#include <functional>
#include <memory>
#include <utility>

namespace shmup {

template <class T>
class Lazy {
 public:
  Lazy() = default;
  explicit Lazy(std::function<T()> make) : make_(std::move(make)) {}

  const T& operator*() const {
    if (!value_) value_ = std::make_shared<const T>(make_());
    return *value_;
  }
  const T* operator->() const { return &**this; }

 private:
  std::function<T()> make_;
  mutable std::shared_ptr<const T> value_;
};

}  // namespace shmup
