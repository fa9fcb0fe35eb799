#include <cmath>

int main() {
  double d = std::nan("");
  return (int)d;  // stops: conversion
}
