"""The headings in exports of social-listening tools, platforms, survey tools and Polis."""

from mirofish_core.documents.grids import known_headings

# In each list, the heading that is listed first is preferred.
KNOWN = known_headings(
    {
        "text": "Full text,Text,Comment body,Content,Message,Body,Post text,Tweet text,Tweet,Post,"
        "Comment text,Text display,Comment,Comments,Hit sentence,Snippet,Review,Review text,"
        "Response,Feedback,Verbatim,Selftext,Texto,Comentario,Contenido,Mensaje,内容,评论内容,评论,正文,"
        "微博正文,留言",
        "time": "Timestamp,Created at,Created utc,Created time,Published at,Published,Posted at,"
        "Datetime,Date,Created,Posted,Submitted at,Submitted,Recorded date,End date,Time,Fecha,"
        "Fecha y hora,发布时间,时间,日期",
        "likes": "Likes,Like count,Favorite count,Favorites,Twitter likes,X likes,Agrees,Upvotes,"
        "Ups,Reactions,Score,Engagement,Me gusta,点赞数,点赞",
        "group": "Group,Segment,Group id,Audience,Respondent type,Stakeholder type,Stakeholder,"
        "Cohort,Grupo,Segmento,群体,分组",
        "author": "Author,Author name,Full name,Name,Screen name,Username,User,Handle,Display name,"
        "Author handle,Author display name,Sender screen name,Influencer,Respondent,First name,"
        "Last name,Autor,Usuario,Nombre,作者,用户名,昵称,用户昵称",
        "speaker": "Speaker,Speaker name,Orador,发言人",
        "moderated": "Moderated",
    }
)
