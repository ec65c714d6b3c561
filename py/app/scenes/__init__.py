"""What is on screen, as frozen values. Each class is drawn by the `<template>` of its name."""
