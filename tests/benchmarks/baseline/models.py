from django.db import models


class Counter(models.Model):
    count = models.IntegerField(default=0)

    def __str__(self):
        return str(self.count)


class Tick(models.Model):
    counter = models.ForeignKey(Counter, models.CASCADE)
    count = models.IntegerField()

    def __str__(self):
        return str(self.count)
