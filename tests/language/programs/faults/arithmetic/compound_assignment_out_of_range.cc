int main() {
  int hp = 1000;
  hp *= 1e10;  // stops: conversion
  return 0;
}
